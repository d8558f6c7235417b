package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/sheets"
)

// AttacksExample shows how attacks are written.
const AttacksExample = "2 x +5 1d8+3"

const (
	mostAttacks = 20 // in one turn
	mostBonus   = 100
	longestLine = 10_000 // bytes of attacks or of a blast
)

// typedAttack is one kind of attack in a list that a user typed.
type typedAttack struct {
	count  int
	name   string
	action sheets.Action
	// spelt is all that follows the count and the name, in its one spelling.
	spelt    string
	followed bool // whether every sentence is played
}

var (
	// attackHead takes our short form, and a stat block's line with or without its name and its opening words.
	attackHead = expect(`^(?:(\d+) ?[x*] ?|(\d+) )?(?:(?:variant: )?(\pL[^+:]*?)[.:,]? ??)??` +
		`((?:melee|ranged)[a-z ]*:? ?)?([+-] ?\d+)(?: to hit)?( \((?:with|\+)[^)]*\))?[,:. ]+` +
		`((?:reach|range) [^+]*?hit:? ?|(?:reach|range) [\d/]+ ?(?:ft|feet)[., ]*|hit:? ?)?(.+)$`)
	attackJoint = expect(`[;,] ?(?:and )?| and `)
	nextAttack  = expect(`^(?:\d+ ?[x*]? ?)?(?:\pL[\pL' -]*[.:]? )?(?:(?:melee|ranged)[a-z ]*:? ?)?` +
		`[+-] ?\d+(?: to hit)?[,:. ]+(?:[\d(]|d\d|reach|range|hit)`)
	reachWord   = expect(`,? \(?(melee|ranged)\)?$`)
	countAfter  = expect(`^(.*?) ?\(?x ?(\d+)\)?$`)
	scaledDie   = expect(`d\d+x\d+$`) // as in 1d10x10
	hasSentence = expect(`[a-z]{2}.* [a-z]{2}.* [a-z]{2}`)
	emphasis    = expect(`_+|\*{2,}|\*([a-z])|([a-z.:])\*+|<br>|&emsp;`)
)

// Attacks reads a turn's attacks, such as "2 x +5 1d8+3 slashing; Bite +4 2d6", or lines of a stat block. The first
// action is the turn's routine, and the rest are its attacks. There are none for "none". LeftOut names the attacks
// that have a sentence which is not played.
func Attacks(text string) (actions []sheets.Action, leftOut []string, err error) {
	typed, err := readAttacks(text)
	if err != nil || len(typed) == 0 {
		return nil, nil, err
	}
	actions = []sheets.Action{{Name: "Multiattack"}}
	for _, t := range typed {
		a := t.action
		a.Cost = sheets.Free
		if slices.ContainsFunc(actions, func(other sheets.Action) bool { return other.Name == a.Name }) {
			a.Name = fmt.Sprintf("%s %d", a.Name, len(actions))
		}
		actions[0].Routine = append(actions[0].Routine, sheets.Step{Count: t.count, Of: []string{a.Name}})
		actions = append(actions, a)
		if !t.followed {
			leftOut = append(leftOut, a.Name)
		}
	}
	return actions, leftOut, nil
}

// SpellAttacks returns the one spelling of what [Attacks] reads.
func SpellAttacks(text string) (string, error) {
	typed, err := readAttacks(text)
	if err != nil {
		return "", err
	}
	parts := make([]string, len(typed))
	for i, t := range typed {
		parts[i] = tidy(fmt.Sprintf("%d x %s %s", t.count, t.name, t.spelt))
	}
	return cmp.Or(strings.Join(parts, "; "), "none"), nil
}

// typedLine returns a line as the patterns expect it.
func typedLine(text string) (string, error) {
	if len(text) > longestLine {
		return "", fmt.Errorf("that is longer than the limit of %s characters", phrase.Number(longestLine))
	}
	return tidy(emphasis.replace(strings.ToLower(text), "$1$2")), nil
}

func readAttacks(text string) ([]typedAttack, error) {
	text, err := typedLine(text)
	if err != nil || text == "none" {
		return nil, err
	}
	var attacks []typedAttack
	total := 0
	for _, part := range splitAttacks(strings.TrimSuffix(text, ";")) {
		attack, err := readAttack(strings.TrimSpace(part))
		if err != nil {
			return nil, err
		}
		if attacks, total = append(attacks, attack), total+attack.count; total > mostAttacks {
			return nil, fmt.Errorf("that is more than the limit of %d attacks in a turn", mostAttacks)
		}
	}
	return attacks, nil
}

// splitAttacks parts text at each semicolon, comma or "and" that stands between two attacks.
func splitAttacks(text string) []string {
	var parts []string
	start := 0
	for _, joint := range attackJoint().FindAllStringIndex(text, -1) {
		if nextAttack.in(text[joint[1]:]) && attackHead.in(text[start:joint[0]]) {
			parts, start = append(parts, text[start:joint[0]]), joint[1]
		}
	}
	return append(parts, text[start:])
}

func readAttack(text string) (typedAttack, error) {
	m := attackHead.find(text)
	if m == nil {
		return typedAttack{}, fmt.Errorf(
			"%s is not an attack: give its bonus to hit, with a sign, and then its damage, as in %s",
			problem.Quote(text), AttacksExample)
	}
	count, kind, bonus, bracket, reach, hit := m[1]+m[2], m[4], m[5], m[6], m[7], strings.TrimRight(m[8], ". ")
	roll := &sheets.Attack{Bonus: number(bonus), Ranged: isRanged(kind, reach)}
	if roll.Bonus < -mostBonus || roll.Bonus > mostBonus {
		return typedAttack{}, fmt.Errorf("the bonus to hit, %s, is out of range: use ±%d at most", bonus, mostBonus)
	}
	if after := countAfter.find(hit); after != nil && !scaledDie.in(hit) {
		if count != "" {
			return typedAttack{}, fmt.Errorf("%s says twice how often it is made: write it as %s, with * for a product",
				problem.Quote(text), AttacksExample)
		}
		hit, count = after[1], after[2]
	}
	if last := reachWord.find(hit); last != nil {
		hit, roll.Ranged = strings.TrimSuffix(hit, last[0]), last[1] == "ranged"
	}
	t := typedAttack{count: number(cmp.Or(count, "1")), name: attackName(m[3])}
	if t.count == 0 {
		return typedAttack{}, fmt.Errorf("%s is no attack at all: make it at least once", problem.Quote(text))
	}

	t.action.Name = phrase.Capital(cmp.Or(t.name, "attack"))
	r := newReading(&t.action)
	r.beginAttack(roll, reword(bracket, nil))
	damage, err := readDamage(hit)
	if err == nil {
		t.action.Damage, hit = damage, spellDamage(damage)
	} else if r.read(reword(hit, nil)); !hasSentence.in(hit) || r.missed && !doesSomething(&t.action) {
		return typedAttack{}, err
	} else {
		hit = "hit: " + hit
	}
	t.followed = !r.missed && r.traits == nil
	t.spelt = fmt.Sprintf("%+d%s %s", roll.Bonus, bracket, hit)
	if roll.Ranged {
		t.spelt += " ranged"
	}
	return t, nil
}

var (
	brackets  = expect(` ?\([^)]*\)?`)
	notInName = expect(`[^\pL' -]+|\b(?:melee|ranged)\b.*`)
)

// attackName keeps only what cannot be taken for another part of the attack when it is read again.
func attackName(typed string) string {
	return strings.Trim(tidy(notInName.replace(brackets.replace(typed, ""), " ")), "- ")
}

// isRanged takes an attack that can be made either way for a melee attack.
func isRanged(kind, reach string) bool {
	return strings.HasPrefix(kind, "ranged") || kind == "" && strings.HasPrefix(reach, "range")
}
