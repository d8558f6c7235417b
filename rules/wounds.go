package rules

import (
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/internal/day"
	"deathsdoor/sim"
	"deathsdoor/sim/dice"
)

// woundRow is a row of the wound table. Wounds are numbered from 1, worst first.
type woundRow struct {
	upTo   int
	name   string
	limb   bool
	lesser int // 0 for none
}

func woundTable(rows []keys.Row) []woundRow {
	table := make([]woundRow, len(rows))
	for i, row := range rows {
		table[i] = woundRow{upTo: row["up_to"].Int(), name: row["name"].String(), limb: row["limb"].Bool()}
		if lesser := row["lesser"]; lesser.Word() == "" {
			table[i].lesser = woundNumber(rows, lesser.String())
		}
	}
	return table
}

func (r *mechanics) rollWound(m *day.Moment, c *character) {
	roll := sim.Check{Name: "wound roll"}
	if r.wounds.conSave {
		roll = r.conCheck(c, "CON save against a wound")
	}
	roll.Bonus += r.wounds.modifier
	wound := m.Check(roll, func(_, total int) int {
		for i, row := range r.wounds.table {
			if total <= row.upTo {
				return i + 1
			}
		}
		return 0
	})
	if m.Narrating() {
		r.sayWound(m, wound)
	}
	if wound > 0 && r.wounds.table[wound-1].limb {
		wound = r.strikeLimb(m, wound)
	}
	c.Suffer(wound)
}

func (r *mechanics) sayWound(m *day.Moment, wound int) {
	table := ""
	if r.wounds.standIn {
		table = ", by the stand-in wound table"
	}
	if wound == 0 {
		m.Sayf("No lingering wound%s.", table)
	} else {
		m.Sayf("A lingering wound%s: %s.", table, phrase.Spaced(r.wounds.table[wound-1].name))
	}
}

// One d8 places a wound. Half its faces are arms; with a shield, one of those four is the shield arm.
var (
	limbDie       = dice.Die(8)
	limbs         = [...]string{"left arm", "left arm", "right arm", "right arm", "left leg", "left leg", "right leg", "right leg"}
	shieldedLimbs = [...]string{"shield arm", "weapon arm", "weapon arm", "weapon arm", "left leg", "left leg", "right leg", "right leg"}
)

// strikeLimb places a wound, and returns what a magic shield leaves of it.
func (r *mechanics) strikeLimb(m *day.Moment, wound int) int {
	lesser := r.wounds.table[wound-1].lesser
	guarded := r.sheet.shield == "magic" && lesser > 0
	lessened := m.Roll("limb struck", limbDie, func(face int) int { return yes(guarded && face <= 4) }) == 1
	if m.Narrating() {
		limb := limbs[m.Shown()-1]
		if r.sheet.shield != "none" {
			limb = shieldedLimbs[m.Shown()-1]
		}
		m.Sayf("It strikes the %s.", limb)
		if limb == "shield arm" && r.sheet.shield == "mundane" {
			m.Say("The shield is destroyed.")
		}
		if lessened {
			m.Sayf("The magic shield lessens it: %s.", phrase.Spaced(r.wounds.table[lesser-1].name))
		}
	}
	if lessened {
		return lesser
	}
	return wound
}
