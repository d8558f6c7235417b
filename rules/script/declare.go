package script

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"go.starlark.net/starlark"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
	"deathsdoor/rules/wound"
	"deathsdoor/sim"
)

const (
	maxCounters  = 12
	counterLimit = 1000 // each way
	maxNames     = 100  // of parameters, of fates and of wounds
)

// declarations are what a script's top level sets up.
type declarations struct {
	Parameters    []*keys.Key
	Fates         []seam.FateName
	Wounds        wound.Table
	UsualHeroDice int
	counters      []counter

	woundsRolled bool // each wound has its place on a table of rolls
	heroDiceRead bool
	assumption   string
	down         seam.Stance // what holds for anyone down
}

func newDeclarations() declarations {
	return declarations{Fates: slices.Clone(seam.Fates), down: seam.Stance{
		Healable: true, HealableAtRest: true, AttackEdge: sim.Disadvantage, HighestSpell: seam.AnySpell,
	}}
}

type counter struct {
	name             string
	start, low, high int
	keep             keeping
}

// Counters is a script's state.
type Counters [maxCounters]int16

// keeping says how long a counter lasts. A lone character's day has no pause but the one between
// falls, so there all but the first last all day.
type keeping uint8

const (
	forOneFall keeping = iota
	untilFightEnds
	untilShortRest
	untilLongRest
	forEver
)

func (k keeping) endsAt(p seam.Pause) bool {
	switch p {
	case seam.AfterFight:
		return k <= untilFightEnds
	case seam.ShortRest:
		return k <= untilShortRest
	case seam.LongRest:
		return k <= untilLongRest
	default:
		return k == forOneFall
	}
}

// Unpack reads the keep of a counter().
func (k *keeping) Unpack(v starlark.Value) error {
	text, _ := starlark.AsString(v)
	word := yamlfile.Name(text)
	switch {
	case v == starlark.False:
		*k = forOneFall
	case word == "fight":
		*k = untilFightEnds
	case word == "short_rest":
		*k = untilShortRest
	case word == "long_rest", v == starlark.True:
		*k = untilLongRest
	case word == "never":
		*k = forEver
	default:
		return errors.New(`use True, False, or when it is cleared: "fight", "short_rest", "long_rest" or "never"`)
	}
	return nil
}

// checkSame refuses declarations that differ from those with which the script was loaded.
func (s *Script) checkSame(d *declarations) error {
	if slices.Equal(keys.Names(d.Parameters), keys.Names(s.Parameters)) && slices.Equal(d.Fates, s.Fates) &&
		slices.Equal(d.Wounds.Names(), s.Wounds.Names()) && slices.Equal(d.fieldNames(), s.fieldNames()) {
		return nil
	}
	return problem.Place{Source: s.path}.Errorf("its parameters, counters, fates and wounds must be the same " +
		"whatever the keys are: declare them outside any if")
}

var plainName = regexp.MustCompile(`^[a-z][a-z0-9_]{0,59}$`)

// checkName vets the name of one more of something, among those taken.
func checkName(what, name string, taken []string) error {
	switch {
	case !plainName.MatchString(name):
		return fmt.Errorf("%s is no name for a %s: use small letters, digits and _", problem.Quote(name), what)
	case slices.Contains(taken, name):
		return fmt.Errorf("the name %s is taken: give this %s another", name, what)
	case len(taken) >= maxNames:
		return fmt.Errorf("a script may have at most %d of these", maxNames)
	}
	return nil
}

func (r *runner) counter(a arguments) (starlark.Value, error) {
	c := counter{low: -1e9, high: 1e9}
	err := a.unpack("name", &c.name, "start?", &c.start, "keep?", &c.keep, "min?", &c.low, "max?", &c.high)
	if err != nil {
		return nil, err
	}
	if len(r.counters) == maxCounters {
		return nil, fmt.Errorf("a script may have at most %d counters", maxCounters)
	}
	if err := checkName("counter", c.name, r.fieldNames()); err != nil {
		return nil, err
	}
	if c.start < max(c.low, -counterLimit) || c.start > min(c.high, counterLimit) {
		return nil, fmt.Errorf("%s starts at %d, which is outside its min and max, or the limit of ±1,000",
			c.name, c.start)
	}
	r.counters = append(r.counters, c)
	return starlark.None, nil
}

func (r *runner) fates(a arguments) (starlark.Value, error) {
	var alive, dead *starlark.List
	if err := a.unpack("alive?", &alive, "dead?", &dead); err != nil {
		return nil, err
	}
	for i, list := range []*starlark.List{alive, dead} {
		added, err := names("fate", list, r.fateNames())
		if err != nil {
			return nil, err
		}
		for _, name := range added {
			r.Fates = append(r.Fates, seam.FateName{Name: name, Alive: i == 0})
		}
	}
	return starlark.None, nil
}

func (d *declarations) fateNames() []string {
	var all []string
	for _, f := range d.Fates {
		all = append(all, f.Name)
	}
	return all
}

// assumes names what decides the script's figures.
func (r *runner) assumes(a arguments) (starlark.Value, error) {
	var text string
	if err := a.unpack("text", &text); err != nil {
		return nil, err
	}
	line, err := keys.ParseText(text)
	r.assumption = line.String()
	return starlark.None, err
}

// usualHeroDice gives the game's own allowance.
func (r *runner) usualHeroDice(a arguments) (starlark.Value, error) {
	if err := a.unpack("number", &r.UsualHeroDice); err != nil {
		return nil, err
	}
	switch {
	case r.UsualHeroDice < 0 || r.UsualHeroDice > situation.HeroDice.Max:
		return nil, fmt.Errorf("the usual Hero Dice are 0 to %d", situation.HeroDice.Max)
	case r.heroDiceRead:
		return nil, errors.New("usual_hero_dice() belongs above the first use of character.hero_dice")
	}
	return starlark.None, nil
}

// whileDown says how someone down takes part in a campaign's fight.
func (r *runner) whileDown(a arguments) (starlark.Value, error) {
	attacks, target := "disadvantage", true
	if err := a.unpack("attacks?", &attacks, "prone?", &r.down.Prone, "target?", &target); err != nil {
		return nil, err
	}
	if !slices.Contains([]string{"disadvantage", "normal", "none"}, attacks) {
		return nil, errors.New(`attacks is "disadvantage", "normal" or "none"`)
	}
	r.down.AttackEdge, r.down.CannotAttack, r.down.NoTarget = seam.EdgeOf(attacks), attacks == "none", !target
	return starlark.None, nil
}

// names reads a list of new names, which may be nil.
func names(what string, list *starlark.List, taken []string) ([]string, error) {
	if list == nil {
		return nil, nil
	}
	var all []string
	for item := range list.Elements() {
		text, ok := starlark.AsString(item)
		if !ok {
			return nil, fmt.Errorf("the name of a %s goes in quotes", what)
		}
		name := yamlfile.Name(text)
		if err := checkName(what, name, slices.Concat(taken, all)); err != nil {
			return nil, err
		}
		all = append(all, name)
	}
	return all, nil
}
