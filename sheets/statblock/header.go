package statblock

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"deathsdoor/sheets"
)

const (
	mostHP = 100_000
	labels = `armou?r class|ac|initiative|hit points|hp|speed|saving throws|saves|skills|gear|senses|languages|` +
		`(?:damage |condition )?(?:vulnerabilit(?:y|ies)|resistances?|immunit(?:y|ies))|challenge(?: rating)?|cr|` +
		`proficiency bonus`
)

var (
	label       = expect(`\b(` + labels + `)\b:?`)
	isLabel     = expect(`(?i)^(?:` + labels + `|str|dex|con|int|wis|cha|mod|save|habitat|treasure)$`)
	firstNumber = expect(`^[+-]? ?\d+(?:,\d{3})*`)
	mageArmor   = expect(`(\d+) with (?:mage armor|barkskin)`)
	// The scores stand in a row under their names, or each after its name with its modifier and its save.
	scoreRow   = expect(`str dex con int wis cha((?: \d+(?: ?\([^)]*\))?){6})`)
	scoreAlone = expect(`\b(str|dex|con|int|wis|cha):? ?(\d+)(?: ?\(?[+-]\d+\)?(?: ([+-]?\d+))?| 0 ([+-]?\d+))?`)
	saveBonus  = expect(`\b(str|dex|con|int|wis|cha)[a-z]* ?([+-] ?\d+)`)
	xpInRating = expect(`\(xp (\d[\d,]*)|(\d[\d,]*) ?xp`)
	sizeWord   = expect(`<size>`)
	mundane    = expect(`(?:(?:bludgeoning|piercing|slashing)(?:,? and |, )?)+(?: damage)? (?:from|that is) non-?magical` +
		`[^;]*|non-?magical (?:(?:bludgeoning|piercing|slashing)(?:,? and |, )?)+`)
	// A resistance that holds only against some attackers, such as "piercing from magic weapons".
	qualified = expect(`[^;]*\b(?:from|while|wielded)\b[^;]*`)
)

// fields returns what follows each label of a header. A label that comes twice keeps the first.
func fields(header string) map[string]string {
	values := map[string]string{}
	found := label().FindAllStringSubmatchIndex(header, -1)
	for i, at := range found {
		end := len(header)
		if i+1 < len(found) {
			end = found[i+1][0]
		}
		name := header[at[2]:at[3]]
		for _, kind := range []string{"vulnerab", "resist", "immun"} {
			if strings.Contains(name, kind) {
				values[kind] += ";" + header[at[1]:end]
			}
		}
		values[name] = cmp.Or(values[name], strings.TrimSpace(header[at[1]:end]))
	}
	return values
}

// readHeader reads all that comes before the traits.
func (b block) readHeader(m *sheets.Monster) error {
	header := strings.ToLower(strings.Join(b.header, " "))
	f := fields(header)
	armor := cmp.Or(f["ac"], f["armor class"], f["armour class"])
	m.AC = number(firstNumber().FindString(armor))
	if spell := mageArmor.find(armor); spell != nil {
		m.AC = number(spell[1])
	}
	hp := cmp.Or(f["hp"], f["hit points"])
	m.HP = number(firstNumber().FindString(hp))
	if rolled := diceAlone.find(hp); rolled != nil {
		m.HP, _ = HitPoints(rolled[0]) // 0, and so refused below, if the dice are not allowed
	}
	switch {
	case m.AC < 1 || m.AC > mostBonus:
		return fmt.Errorf("its AC must be a number from 1 to %d", mostBonus)
	case m.HP < 1 || m.HP > mostHP:
		return errors.New("its HP must be a number from 1 to 100,000")
	}

	b.readKind(m)
	readScores(m, header)
	for _, save := range saveBonus.all(f["saving throws"] + " " + f["saves"]) {
		m.Saves[ability(save[1])] = number(save[2])
	}
	if m.Scores[sheets.DEX] > 0 {
		m.Initiative = sheets.Modifier(m.Scores[sheets.DEX])
	}
	if bonus := firstNumber().FindString(f["initiative"]); bonus != "" {
		m.Initiative = number(bonus)
	}

	var odd [3]bool
	m.Resists, m.ResistsMundane, odd[0] = readDefences(f["resist"])
	m.Immune, m.ImmuneMundane, odd[1] = readDefences(f["immun"])
	m.Vulnerable, _, odd[2] = readDefences(f["vulnerab"])
	m.ImmuneTo = named[sheets.Conditions](f["immun"])
	for i, name := range []string{"Resistances", "Immunities", "Vulnerabilities"} {
		if odd[i] {
			m.LeftOut = append(m.LeftOut, name)
		}
	}
	return readRating(m, cmp.Or(f["cr"], f["challenge"], f["challenge rating"]))
}

var diceAlone = expect(`^` + diceSum)

func (b block) readKind(m *sheets.Monster) {
	kind, _, _ := strings.Cut(brackets.replace(strings.ToLower(b.kind), ""), ",")
	m.Type = named[sheets.Types](strings.NewReplacer("ies", "y", "s ", " ").Replace(kind + " "))
	m.Size = sizeIn(kind)
}

// sizeIn returns the first size that text names, or 0.
func sizeIn(text string) sheets.Size {
	var size sheets.Size
	if size.UnmarshalText([]byte(sizeWord().FindString(text))) != nil {
		return 0
	}
	return size
}

func readScores(m *sheets.Monster, header string) {
	if row := scoreRow.find(header); row != nil {
		for i, score := range strings.Fields(brackets.replace(row[1], "")) {
			m.Scores[i], m.Saves[i] = number(score), sheets.Modifier(number(score))
		}
		return
	}
	for _, score := range scoreAlone.all(header) {
		a := ability(score[1])
		m.Scores[a], m.Saves[a] = number(score[2]), sheets.Modifier(number(score[2]))
		if save := score[3] + score[4]; save != "" {
			m.Saves[a] = number(save)
		}
	}
}

// readDefences returns the damage types in a list, and apart from them those that hold only against what is not
// magical. Odd tells of any that hold in some other case, which is not played.
func readDefences(text string) (always, ifMundane sheets.DamageTypes, odd bool) {
	ifMundane = named[sheets.DamageTypes](strings.Join(mundane().FindAllString(text, -1), " "))
	text = brackets.replace(mundane.replace(text, ""), "")
	return named[sheets.DamageTypes](qualified.replace(text, "")), ifMundane, qualified.in(text)
}

var ratingStart = expect(`^\d[\d/.]*`)

func readRating(m *sheets.Monster, text string) (err error) {
	if rating := ratingStart().FindString(text); rating != "" {
		m.CR, err = CR(strings.TrimSuffix(rating, "."))
		m.XP = XPOf(m.CR)
	}
	if xp := xpInRating.find(text); xp != nil {
		m.XP = number(xp[1] + xp[2])
	}
	return err
}
