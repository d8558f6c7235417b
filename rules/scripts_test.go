package rules_test

import (
	"context"
	"errors"
	"math"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play"
	"deathsdoor/rules"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
	"deathsdoor/sim/sample"
)

// onTurn returns a script whose turn is these lines. The first of them is line 3.
func onTurn(lines ...string) string {
	return "counter('n')\ndef on_turn():\n    " + strings.Join(lines, "\n    ") + "\n"
}

func TestChancesOfScriptedRolls(t *testing.T) {
	for test, want := range map[string]float64{
		"roll('2D6 + 3') == 10":                               1. / 6,
		"highest(4, 6, keep=3) == 18":                         21. / 1296,
		"lowest(2, 20, keep=1) >= 11":                         0.25,
		"hits(7, 6, at_least=5) == 2":                         21 * 32. / 2187,
		"highest(12, 10, keep=5) == 5":                        1e-12,
		"highest(8, 20, keep=1) < 20":                         math.Pow(0.95, 8),
		"lowest(30, 6, keep=3) > 3":                           math.Pow(5./6, 28) * (25 + 30*5 + 435) / 36,
		"hits(40, 10, at_least=10) == 0":                      math.Pow(0.9, 40),
		"hits(0, 6, at_least=5) + highest(2, 6, keep=0) == 0": 1,
		"highest(2, 6, keep=3) == hits(12, 6, at_least=1)":    1. / 36,
		"roll('1d6!') > 12":                                   1. / 36,
		"roll('7 (2d6) fire') == 7":                           1. / 6,
		"check(7, dice='d6!', bonus='(d2-1)*6')":              0.5 + 1./12,
		"len(range(2000)) == len([0] * 2000)":                 1,
		"[-1, 0, 1][roll('d3') - 1] < 0":                      1. / 3,
		"roll('4') == 4":                                      1,
		"chance('25%')":                                       0.25,
		"chance(1 / 3)":                                       1. / 3,
		"check(15, bonus=2)":                                  0.4,
		"check(23, bonus='1d4')":                              3. / 80,
		"check(11, advantage=True)":                           0.75,
		"check(11, disadvantage=True)":                        0.25,
		"check(11, advantage=True, disadvantage=True)":        0.5,
		"check(under=30, dice='d%')":                          0.3,
		"check(under=5, advantage=True)":                      1 - 0.75*0.75,
		"check(dice='2d6+5').natural == 12":                   1. / 36,
		"check(17, dice='2d6+5')":                             1. / 36,
		"check(10, bonus=-3).margin == -12":                   0.05,
		"check(10, bonus=5).critical_success":                 0.3,
		"check(15).critical_failure":                          0.25,
		"check(15, critical_by=5).degree == -1":               0.2,
		"check(25).degree == 1":                               0.05,
		"check(under=10).critical_success":                    0.05,
		"con_save(13).failure":                                0.5,
		"reroll(check(15, bonus=4, advantage=True))":          0.5,

		"[c.success and not c.natural_20 and c.natural < 16 " +
			"for c in [check(10, bonus='d2', advantage=True)]][0]": (225 - (64+49)/2.) / 400,

		"[reroll(c).total == c.total for c in [check(bonus='d4')]][0]": 0.05,
		"max([roll('d6') for _ in range(3)]) == 1":                     1. / 216,
		"{1: True, 2: True}.get(roll('d4'), False)":                    0.5,
		"day.fall == 1 and day.fight_on and me.is_dying":               1,
		"character.death_save.roll + fight.hit != 'area'":              1,
	} {
		got := death(t, cellOf(t, mustScript(t, onTurn("die() if "+test+" else get_up()")), ""))
		if math.Abs(got-want) > 1e-12 {
			t.Errorf("%s holds with chance %v, want %v", test, got, want)
		}
	}
}

// A move is worked out once for all falls and rounds, unless the script could tell them apart.
func TestScriptsSeeTheFallAndTheFight(t *testing.T) {
	r := mustScript(t, onTurn("d = day", "if chance('50%'): get_up()", "elif d.fall == 2 and not d.fight_on: die()"))
	if got := death(t, cellOf(t, r, "falls=3 fight.rounds_left=2")); math.Abs(got-0.125) > 1e-12 {
		t.Errorf("got %v, want the 1/8 who are still down in round 3 of fall 2", got)
	}
}

func TestTheFellingBlow(t *testing.T) {
	// Of 2 HP, a d4 takes both at once, or one and then the rest.
	r := mustScript(t, "def on_fall():\n    die() if damage() == 2 and overkill() == 1 else get_up()")
	c := cellOf(t, r, "character.max_hp=2 fight.damage=1d4")
	if got := death(t, c); math.Abs(got-1./16) > 1e-12 {
		t.Errorf("got %v, want the 1/16 who take 1 and then 2", got)
	}
	var tally sample.Tally
	player := c.Model().Player()
	for seed := range uint64(2000) {
		seq, err := player.Play(t.Context(), seed)
		if err != nil {
			t.Fatal(err)
		}
		tally.End(seq.Ending, seq.Counts)
	}
	checkTally(t, "played", &tally, 2000, compile(t, c).Solution)
}

func TestDiceInBonusesReachAScriptAsNumbers(t *testing.T) {
	for _, c := range []struct {
		script, set string
		want        float64
	}{
		{onTurn("die() if con_save(23, bonus='d2') else get_up()"), "character.con_save_bonus=1d2-1", 2. / 20},
		{onTurn("die() if character.con_save_bonus == 4 else get_up()"), "character.con_save_bonus=1d4+1", 0.25},
		{onTurn("die()"), "medic.bonus=1d4+2 medic.arrives=0", 4.5 / 20},
		{"skilled = medic.bonus != 'none' and medic.bonus > 5\n" + onTurn("die()") +
			"def on_treatment():\n    if skilled: stabilize()", "medic.bonus=1d4+2 medic.arrives=0", 0.75},
	} {
		if got := death(t, cellOf(t, mustScript(t, c.script), c.set)); math.Abs(got-c.want) > 1e-12 {
			t.Errorf("with %s, death is %v, want %v:\n%s", c.set, got, c.want, c.script)
		}
	}
}

// These names were once free, so a stored script may use them for anything.
func TestOlderScriptsKeepTheirOwnNames(t *testing.T) {
	r := mustScript(t, `
label = "Ouch"
models_recovery = False
def healing(n, critical=False):
    return 2 * n if critical else n
def on_turn():
    critical, other = models_recovery, [healing for healing in [1] if not healing]
    say(label)
    die() if not critical and healing(1, critical=True) == 2 else get_up()
`)
	if c := cellOf(t, r, ""); death(t, c) != 1 || !c.ModelsRecovery() {
		t.Error("the script's own names were taken for ours")
	}
	mustScript(t, "label = 3\ncritical = True\n"+onTurn("if critical: die()"))
}

func TestMomentsLeftOut(t *testing.T) {
	playScenes(t, mustScript(t, onTurn("stabilize() if flat_save(10) else die()")), "", []scene{
		{"a fall starts dying, and rest takes no time", "overkill=999", d20s(10), "stabilized saves=1"},
		{"a blow starts the stable dying", "fight.hit_chance=100%", d20s(10, 9), "bled_out saves=2"},
		{"the medic stabilizes at DC 10", "medic.bonus=1 medic.arrives=0", d20s(9), "stabilized"},
		{"healing gets the character up", "healer.arrives=1", d20s(10), "healed saves=1"},
	})
}

func TestDeedsAndDeclarations(t *testing.T) {
	r := mustScript(t, `
parameter("mood", "calm", options=["calm", "grim"])
counter("count", start=1, max=2)
counter("falls", keep=True)
fates(alive=["rallied"], dead=["turned to stone"])
wounds("maimed", "scar")

def on_fall():
    me.count += 5
    me.falls += 1
    me.exhaustion += 1
    say("Fall", me.falls, "is", rules.mood)

def on_turn():
    face = flat_save().natural
    if face == 1:
        die("turned to stone")
    wound("maimed" if face < 10 else "scar")
    me.awake = True
    stabilize("rallied")

def on_rest():
    rest_for(hours=1, days=1)
    face = roll("d20")
    if face == 1:
        start_dying()
    elif face < 10:
        keep_resting()
`)
	playScenes(t, r, "fight.rounds_left=2", []scene{
		{"a fate of the dead", "rules.mood=grim", d20s(1), "turned_to_stone saves=1|Count 1 → 2|Fall 1 is grim"},
		{"the awake act, and rest goes on", "", d20s(10, 5, 10), "rallied saves=1 acted=2 hours=50 exhaustion=1 scar"},
		{"a relapse has no fight", "", d20s(10, 1, 10, 10),
			"rallied saves=2 acted=2 hours=50 exhaustion=1 scar relapsed"},
		{"only kept counters last", "falls=2", d20s(5, 10, 10, 10),
			"rallied saves=2 acted=4 hours=50 exhaustion=2 maimed|Count 1 → 2, falls 1 → 2"},
	})
}

func TestKeysThatAScriptCannotHonour(t *testing.T) {
	shadowdark, pf2e := play.Day.Cell(load(t, "shadowdark"), nil), play.Day.Cell(load(t, "pf2e"), nil)
	if shadowdark.Ignores("character.hero_dice") == "" || pf2e.Ignores("character.con") == "" {
		t.Error("a key that no line reads is not noted")
	}
	why := shadowdark.Ignores("character.con") + pf2e.Ignores("character.hero_dice") + pf2e.Ignores("overkill")
	if why != "" {
		t.Error(why)
	}
}

// firstError loads a script and solves its default cell.
func firstError(t *testing.T, text string) error {
	r, err := loadScript(t, text)
	if err == nil {
		_, err = play.Day.Cell(r, nil).Model().Compile(t.Context(), sim.CompileOptions{})
	}
	return err
}

func TestScriptMistakesAndLimits(t *testing.T) {
	const large, steps, deep = "too large", "100,000 steps", "nested"
	const many = 300_000 // nearly fills the largest file allowed
	for name, c := range map[string]struct{ text, line, want string }{
		"a number for a die":        {onTurn("if roll(6) > 3: die()"), "3", `roll("d6")`},
		"a bare die":                {onTurn("if d20 > 3: die()"), "3", `roll("d20")`},
		"a save with no brackets":   {onTurn("if not con_save: die()"), "3", "con_save()?"},
		"half a test":               {onTurn("if me.n == 5 or 6: die()"), "3", "whole test"},
		"a power":                   {onTurn("if roll('d6')^2 > 6: die()"), "3", "not a power"},
		"a number in quotes":        {onTurn("if roll('d6') == '6': die()"), "3", "never equals"},
		"a capital letter":          {onTurn("if fight.hit == 'Melee': die()"), "3", "letter case"},
		"a pool too large":          {onTurn("highest(100, 1000, keep=50)"), "3", "10,000 different totals"},
		"an endless loop":           {onTurn("while True: pass"), "3", steps},
		"one among declarations":    {"while True: pass", "1", steps},
		"one that rolls":            {onTurn("while roll('d6') > 0: pass"), "3", steps},
		"a counter without bound":   {onTurn("me.n += 1", "if chance('50%'): die()"), "3", "counter n reached 1001"},
		"one that falls":            {onTurn("me.n -= roll('d6')"), "3", "the counter n reached -100"},
		"one that doubles":          {onTurn("me.n = 2 * me.n + 1"), "3", "the counter n reached 1023"},
		"repeated text":             {onTurn("x = 'x' * 1000000000"), "3", large},
		"a repeated list":           {onTurn("x = 1000000000 * [0]"), "3", large},
		"doubled text":              {onTurn("x = 'x'", "while True: x += x"), "4", large},
		"a doubled list":            {onTurn("x = [0]", "while True: x = [x, x]"), "4", large},
		"a doubled table":           {onTurn("x = 0", "while True: x = {1: x, 2: x}"), "4", large},
		"a squared number":          {onTurn("x = 3", "while True: x *= x"), "4", large},
		"a range one too long":      {onTurn("x = range(2001)"), "3", large},
		"dice that are not dice":    {onTurn("roll('2d6kq1')"), "3", `"kq1" is not understood`},
		"an unknown keep":           {"counter('n', keep='dawn')", "1", `"short_rest"`},
		"critical in a turn":        {onTurn("critical()"), "3", "on_fall or on_blow"},
		"a huge range":              {onTurn("x = list(range(1000000000))"), "3", large},
		"a huge comprehension":      {onTurn("x = [0 for a in range(2000) for b in range(2000)]"), "3", steps},
		"a format that copies":      {onTurn("x = '%(a)s' * 6000 % {'a': 'x' * 30000}"), "3", large},
		"a method that grows":       {onTurn("x = ('x' * 9999).replace('x', 'x' * 9999)"), "3", "no methods"},
		"huge dice":                 {onTurn("roll('9999d9999')"), "3", "at most 100 dice"},
		"a loop of large dice":      {onTurn("while True: roll('10d1000')"), "3", "250,000 results"},
		"a loop of large checks":    {onTurn("while True: check(dice='d1000', bonus='d200')"), "3", "250,000 results"},
		"a field on its own":        {onTurn("me.n"), "3", "does nothing"},
		"recursion":                 {onTurn("on_turn()"), "3", "recursively"},
		"load":                      {"load('other.star', 'x')", "1", "cannot load"},
		"deep brackets":             {"x = " + strings.Repeat("(", many) + "1" + strings.Repeat(")", many), "1", deep},
		"deep signs":                {"x = " + strings.Repeat("-", many) + "1", "1", deep},
		"a long sum":                {"x = 1" + strings.Repeat("+1", 1000), "1", deep},
		"a long chain of dots":      {"x = me" + strings.Repeat(".a", 1000), "1", deep},
		"a changed list":            {onTurn("x = [0]", "x[0] = 1"), "4", "cannot be changed"},
		"a changed key":             {onTurn("character.con = 1"), "3", "only the fields of me"},
		"a missing colon":           {"def on_turn()\n    die()", "2", "ends in a colon"},
		"dice without quotes":       {onTurn("roll(2d6)"), "3", "in quotes"},
		"a misspelt verb":           {onTurn("stabilise()"), "3", "did you mean stabilize?"},
		"a misspelt moment":         {onTurn("die()") + "def on_blows():\n    die()", "4", "did you mean on_blow?"},
		"a misspelt key, never run": {onTurn("die()", "x = character.conn"), "4", "did you mean character.con?"},
		"an undeclared counter":     {onTurn("me.failures += 1"), "3", "counter()"},
		"a verb with no brackets":   {onTurn("die"), "3", "did you mean die()?"},
		"a verb's name reused":      {onTurn("roll = roll('d6')"), "3", "not one of the script's own words"},
		"a check as a number":       {onTurn("x = check(10) >= 10"), "3", ".total"},
		"a reroll of a number":      {onTurn("reroll(3)"), "3", "takes a check"},
		"a fraction in a counter":   {onTurn("me.n = 3 / 2"), "3", "whole number"},
		"a roll among declarations": {"x = roll('d6')", "1", "inside a rule"},
		"an unknown fate":           {onTurn("die('bled')"), "3", "did you mean bled_out?"},
		"division by zero":          {onTurn("x = 1 // me.n"), "3", "zero"},
		"no turn":                   {"title = 'x'", "1", "needs `def on_turn():`"},
	} {
		t.Run(name, func(t *testing.T) {
			err := firstError(t, c.text)
			wantError(t, err, "mine.star:"+c.line+":", c.want)
			if text := err.Error(); strings.Contains(text, ".go") || strings.Contains(text, "$") {
				t.Errorf("the error shows the program's insides: %s", text)
			}
		})
	}
}

func TestScriptWithTooManyRollsIsStillPlayed(t *testing.T) {
	// The idle text uses up the compile's steps in few runs, which keeps the test quick.
	r := mustScript(t, onTurn("for _ in range(20): x = 'x' * 30000", "for _ in range(9): roll('d20')", "die()"))
	model := play.Day.Cell(r, nil).Model()
	_, err := model.Compile(t.Context(), sim.CompileOptions{})
	if _, ok := errors.AsType[*chain.TooBigError](err); !ok || !strings.Contains(err.Error(), "on_turn") {
		t.Errorf("got %v", err)
	}
	if seq, err := model.Player().Play(t.Context(), 1); err != nil || seq.Ending.Alive {
		t.Errorf("got %+v, %v", seq, err)
	}
}

func TestTheManualsScript(t *testing.T) {
	page, err := os.ReadFile("../docs/scripts.md")
	if err != nil {
		t.Fatal(err)
	}
	text := regexp.MustCompile("(?s)```python\r?\n(.*?)```").FindSubmatch(page)[1]
	// At CON +2 a save fails 60% of the time, and the clock allows two to five of them.
	want := (0.36 + 0.216 + 0.1296 + 0.07776) / 4
	if got := death(t, cellOf(t, mustScript(t, string(text)), "")); math.Abs(got-want) > 1e-12 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func FuzzScript(f *testing.F) {
	for _, name := range builtinScripts() {
		text, _ := rules.BuiltinText(name)
		f.Add(text)
	}
	f.Add(onTurn("x = [a * 2 for a in (1, 2)][::-1]",
		"me.n, y = reroll(check(3, dice='2d4')).margin, lambda z=1: {z: z}", "die()"))
	f.Add(onTurn("say(choose('q', ['a', 'b']), 1.5 % 2)", "wound('a')") + "wounds('a')")
	f.Fuzz(func(t *testing.T, text string) {
		script := &yamlfile.Node{Kind: yamlfile.Scalar, Text: text}
		file := &yamlfile.Node{Kind: yamlfile.Map, Fields: []yamlfile.Field{
			{Name: "script", Place: problem.Place{Source: "fuzz"}, Value: script},
		}}
		r, _, err := rules.Read(file, "")
		if err != nil {
			if !strings.Contains(err.Error(), "fuzz") {
				t.Errorf("the error has no place: %v", err)
			}
			return
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Second) // slow scripts would stall the fuzzer
		defer cancel()
		c := cellOf(t, r, "medic.bonus=0 fight.hit_chance=50% fight.rounds_left=1")
		compiled, err := c.Model().Compile(ctx, sim.CompileOptions{MaxStates: 2000})
		if err != nil {
			return
		}
		total := 0.0
		for _, e := range compiled.Solution.Endings {
			total += e.Chance
		}
		if !(math.Abs(total-1) < 1e-9) {
			t.Errorf("the chances sum to %v", total)
		}
		_, _ = compiled.Player().Narrate(ctx, 1, nil) // it may fail, but must not panic
	})
}
