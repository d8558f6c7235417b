package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/rules/seam"
)

const maxHours = 100_000 // in one rest_for

// endDying is die(), stabilize() and get_up(). Each names a fate, or takes the usual one for the moment.
func (r *runner) endDying(a arguments) (starlark.Value, error) {
	name, hp := "", 0
	pairs := []any{"fate?", &name}
	if a.verb == "get_up" {
		pairs = append(pairs, "hp?", &hp)
	}
	if err := a.unpack(pairs...); err != nil {
		return nil, err
	}
	fate, err := r.fateNamed(name, usualFate(a.verb, r.move.hook))
	if err != nil {
		return nil, err
	}
	alive := r.Fates[fate].Alive
	switch {
	case alive && a.verb == "die":
		return nil, fmt.Errorf("%s is a fate of the living: give it to stabilize() or get_up()", name)
	case !alive && a.verb != "die":
		return nil, fmt.Errorf("%s is a fate of the dead: give it to die()", name)
	case a.verb == "stabilize":
		r.stabilize(fate)
	case a.verb == "get_up":
		r.getUp(fate, hp)
	default:
		if !r.move.acted || !r.move.FightOn { // otherwise it is told once the turn is over
			r.say("Dies.")
		}
		r.tellCounters()
		r.move.Die(fate)
		return nil, errDied
	}
	return starlark.None, nil
}

func (d *declarations) fateNamed(name string, usual seam.Fate) (seam.Fate, error) {
	if name == "" {
		return usual, nil
	}
	i := slices.IndexFunc(d.Fates, func(f seam.FateName) bool { return f.Name == name })
	if i < 0 { // tidying a name is slow, and seldom needed
		i = slices.Index(d.fateNames(), yamlfile.Name(name))
	}
	if i < 0 {
		return 0, fmt.Errorf("there is no fate %s: %s", problem.Quote(name),
			problem.Suggest(name, d.fateNames(), "declare it with fates(alive=[...], dead=[...])"))
	}
	return seam.Fate(i), nil
}

func usualFate(verb string, h hook) seam.Fate {
	switch {
	case verb == "die" && h == onFall:
		return seam.MassiveDamage
	case verb == "die" && h == onBlow:
		return seam.StruckDown
	case verb == "die" && h == onTreatment:
		return seam.MedicError
	case verb == "die":
		return seam.BledOut
	case h == onFall:
		return seam.NeverDying
	case h == onHealing:
		return seam.Healed
	case verb == "get_up":
		return seam.Revived
	default:
		return seam.Stabilized
	}
}

func (r *runner) stabilize(fate seam.Fate) {
	r.move.Status, r.move.Fate = seam.Stable, fate
	r.say("Stable, and %s.", awakeInWords(r.move.Awake))
}

// getUp takes 0 HP to mean those of the heal, or else 1. Only a campaign counts them.
func (r *runner) getUp(fate seam.Fate, hp int) {
	mv := r.move
	if r.inCampaign {
		if hp == 0 && mv.hook == onHealing {
			hp = r.rollHealing()
		}
		mv.hp = min(max(hp, 1), mv.MaxHP)
	}
	mv.Status, mv.Fate, mv.Awake = seam.Up, fate, true
	r.say("Regains hit points, and is up.")
}

func (r *runner) startDying() {
	mv := r.move
	if mv.Status != seam.Dying {
		mv.Status, mv.Fate, mv.Awake = seam.Dying, seam.NeverDying, mv.Awake && mv.Status == seam.Stable
		r.say("Starts dying.")
	}
}

func (r *runner) setAwake(awake bool) {
	mv := r.move
	changed := mv.Awake != awake
	mv.Awake = awake
	if changed && mv.hook != onFall { // the end of a fall tells it anyway
		r.say("Is now %s.", awakeInWords(awake))
	}
}

func awakeInWords(awake bool) string {
	if awake {
		return "awake"
	}
	return "unconscious"
}

func (mv *move) act() {
	if !mv.acted && mv.FightOn {
		mv.Say("Takes a turn.")
	}
	mv.acted = true
}

func (r *runner) act(a arguments) (starlark.Value, error) {
	mv := r.move
	if err := a.unpack("critical?", &mv.critical); err != nil {
		return nil, err
	}
	if mv.hook != onTurn && mv.hook != onStableTurn {
		return nil, errors.New("act() belongs in on_turn or on_stable_turn")
	}
	r.tellCounters()
	mv.act()
	return starlark.None, nil
}

// plainDeed is start_dying() and keep_resting().
func (r *runner) plainDeed(a arguments) (starlark.Value, error) {
	mv, err := r.move, a.unpack()
	switch {
	case err != nil:
		return nil, err
	case a.verb == "start_dying":
		r.startDying()
	case a.verb == "keep_resting" && mv.hook == onRest:
		mv.keepResting = true
	default:
		return nil, errors.New("keep_resting() belongs in on_rest")
	}
	return starlark.None, nil
}

func (r *runner) restFor(a arguments) (starlark.Value, error) {
	var hours, days int32
	if err := a.unpack("hours?", &hours, "days?", &days); err != nil {
		return nil, fmt.Errorf(`%w, as in rest_for(hours=roll("1d4"))`, err)
	}
	total := max(0, int(hours)+24*int(days))
	if total > maxHours {
		return nil, errors.New("one rest may take at most 100,000 hours")
	}
	r.move.Count(seam.Hours, total)
	r.say("Rests for %s.", phrase.Count(total, "hour"))
	return starlark.None, nil
}

// narrate is say().
func (r *runner) narrate(a arguments) (starlark.Value, error) {
	if r.move.Narrating() {
		var parts []string
		for _, v := range a.plain {
			text, ok := starlark.AsString(v)
			if !ok {
				text = v.String()
			}
			parts = append(parts, text)
		}
		line, err := keys.ParseText(strings.Join(parts, " "))
		if err != nil {
			return nil, err
		}
		r.say("%s", line)
	}
	return starlark.None, nil
}

// say narrates a line, after any change to the counters that led to it.
func (r *runner) say(format string, args ...any) {
	r.tellCounters()
	r.move.Sayf(format, args...)
}

func (r *runner) tellCounters() {
	mv := r.move
	if !mv.Narrating() || mv.counters == mv.told {
		return
	}
	var changes []string
	for i, c := range r.counters {
		if mv.counters[i] != mv.told[i] {
			changes = append(changes, fmt.Sprintf("%s %d → %d", inWords(c.name), mv.told[i], mv.counters[i]))
		}
	}
	text := strings.Join(changes, ", ") + "."
	if mv.natural != "" {
		text = mv.natural + ": " + text
	}
	mv.told, mv.natural = mv.counters, ""
	mv.Say(phrase.Capital(text))
}
