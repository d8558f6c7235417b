package plan

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"deathsdoor/internal/dice"
	"deathsdoor/internal/problem"
)

const (
	attackExample = "2 x +5 1d8+3"
	blastExample  = "7d6 dc 13 recharge 5"

	mostAttacks = 20 // in one turn
	mostBonus   = 100
)

// Attack is one kind of attack, made Count times in a turn.
type Attack struct {
	Count, Bonus int
	Damage       *dice.Dice
	Ranged       bool
}

// Attacks are those of one turn, in order.
type Attacks []Attack

// Blast is an area attack with a save for half. It is ready again when a d6 shows Recharge or more.
type Blast struct {
	Damage       *dice.Dice
	DC, Recharge int
}

var (
	// attackText takes our short form, and a stat block's line with or without its opening words.
	attackText = regexp.MustCompile(`^(?:(?P<count>\d+) ?[x×*] ?)?` +
		`(?:(?P<kind>melee|ranged)[a-z ]*:? ?)?` +
		`(?P<bonus>[+-] ?\d+)(?: to hit)?[,:. ]+` +
		`(?:(?:reach|range) [^+]*hit: ?|(?:reach|range) [\d/]+ ?ft[., ]*|hit: ?)?` +
		`(?P<damage>[\d(d].*?)` +
		`(?:,? \(?(?P<last>melee|ranged)\)?)?\.?$`)
	blastText = regexp.MustCompile(`^(.+?)[,; ]+dc ?(\d+)[,; ]+\(?recharge (\d+)(?: ?- ?6)?\)?$`)
)

// parseAttacks reads attacks in lower case, parted by semicolons.
func parseAttacks(text string) (Attacks, error) {
	var attacks Attacks
	total := 0
	for part := range strings.SplitSeq(strings.TrimSuffix(text, ";"), ";") {
		attack, err := parseAttack(strings.TrimSpace(part))
		if err != nil {
			return nil, err
		}
		attacks, total = append(attacks, attack), total+attack.Count
	}
	if total > mostAttacks {
		return nil, fmt.Errorf("that is more than the limit of %d attacks in a turn", mostAttacks)
	}
	return attacks, nil
}

func parseAttack(text string) (Attack, error) {
	match := attackText.FindStringSubmatch(text)
	if match == nil {
		return Attack{}, fmt.Errorf(
			"%s is not an attack: give its bonus to hit, with a sign, and then its damage, as in %s",
			problem.Quote(text), attackExample)
	}
	part := func(name string) string { return match[attackText.SubexpIndex(name)] }
	attack := Attack{Count: 1, Bonus: number(part("bonus"))}
	attack.Ranged = part("kind") == "ranged" || part("last") == "ranged"
	if part("count") != "" {
		attack.Count = number(part("count"))
	}
	if attack.Count == 0 {
		return Attack{}, fmt.Errorf("%s is no attack at all: make it at least once", problem.Quote(text))
	}
	if attack.Bonus < -mostBonus || attack.Bonus > mostBonus {
		return Attack{}, fmt.Errorf("the bonus to hit, %s, is out of range: use ±%d at most", part("bonus"), mostBonus)
	}
	var err error
	attack.Damage, err = parseDamage(part("damage"))
	return attack, err
}

func parseBlast(text string) (*Blast, error) {
	match := blastText.FindStringSubmatch(text)
	if match == nil {
		return nil, fmt.Errorf("%s is not a blast: give its damage, its DC and its recharge, as in %s",
			problem.Quote(text), blastExample)
	}
	damage, err := parseDamage(match[1])
	blast := &Blast{Damage: damage, DC: number(match[2]), Recharge: number(match[3])}
	switch {
	case err != nil:
		return nil, err
	case blast.DC > mostBonus:
		return nil, fmt.Errorf("DC %s is out of range: use %d at most", match[2], mostBonus)
	case blast.Recharge < 1 || blast.Recharge > 6:
		return nil, errors.New("a blast recharges on a d6: use recharge 1 to 6")
	}
	return blast, nil
}

func parseDamage(text string) (*dice.Dice, error) {
	damage, err := dice.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("the damage %s is not allowed: %w", problem.Quote(text), err)
	}
	return damage, nil
}

// number reads digits, perhaps with a sign. It saturates far above every limit, so that sums cannot overflow.
func number(text string) int {
	n, _ := strconv.ParseInt(strings.ReplaceAll(text, " ", ""), 10, 24)
	return int(n)
}

func spellAttacks(typed string) (string, error) {
	attacks, err := parseAttacks(typed)
	return attacks.String(), err
}

func spellBlast(typed string) (string, error) {
	blast, err := parseBlast(typed)
	return blast.String(), err
}

// String returns the attacks as a scenario has them.
func (attacks Attacks) String() string {
	parts := make([]string, len(attacks))
	for i, a := range attacks {
		parts[i] = fmt.Sprintf("%d x %+d %s", a.Count, a.Bonus, a.Damage)
		if a.Ranged {
			parts[i] += " ranged"
		}
	}
	return strings.Join(parts, "; ")
}

// String returns the blast as a scenario has it, or "" for none.
func (b *Blast) String() string {
	if b == nil {
		return ""
	}
	return fmt.Sprintf("%s dc %d recharge %d", b.Damage, b.DC, b.Recharge)
}
