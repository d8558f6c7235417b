package statblock

import "deathsdoor/sheets"

const eachTurn = `(?:at the (?:start|end) of each of (?:its|<user>'s) turns)`

// harmClauses are about damage, drains, death and healing.
var harmClauses = []clause{
	when(`(?:takes?|loses?) (?:(<damage>)|(<roll>) hit points) `+eachTurn+`(?: due to [^.,]*)?|`+
		`(?:instead, )?`+eachTurn+`, (?:target|while restrained, target|each target grappled by it) `+
		`(?:takes (<damage>)|loses (<roll>) hit points(?: due to [^.,]*)?)`, func(r *reading, m []string) {
		if r.last != nil && r.part == r.outer {
			r.latest()
		}
		r.lasting().Damage = r.damage(m[1] + m[2] + m[3] + m[4])
	}),
	when(`plus (`+typedRoll+`) if (?:the attack roll|<user>) had advantage(?: on the attack roll)?`,
		func(r *reading, m []string) { r.extra(sheets.If{Advantage: true}, r.damage(m[1])) }),
	when(`(?:takes? |taking |plus )?(?:an extra )?(`+typedRoll+`)(?: \([a-z]+'s choice\)| in melee)?`,
		func(r *reading, m []string) { r.part.Damage = append(r.part.Damage, r.damage(m[1])...) }),
	when(`or (<damage>) if (<user> is bloodied|<user> has half of its hit points or fewer)`,
		func(r *reading, m []string) { r.otherDamage(m[1], sheets.If{UserHealthy: true}) }),
	when(`or (<damage>) if (?:(target is bloodied)|(target is grappled by <user>\b)|`+
		`(<user> had advantage on the attack roll)|(<user> moved \d<rest>))`, func(r *reading, m []string) {
		r.otherDamage(m[1], sheets.If{Bloodied: m[2] != "", Held: m[3] != "", Advantage: m[4] != "", Charging: m[5] != ""})
	}),

	when(`(?:have )?its hit point maximum (?:decreases|is reduced|reduced) by an amount equal to the (<type> )?damage`+
		` (?:taken|it took)`, func(r *reading, m []string) {
		if r.part.Drains = named[sheets.DamageTypes](m[1]); m[1] == "" {
			r.part.Drains = sheets.AnyDamage
		}
	}),
	when(`<user> regains hit points equal to (?:that amount|the damage (?:target takes|dealt))`,
		func(r *reading, _ []string) {
			if r.part.Feeds = r.part.Drains; r.part.Feeds == 0 {
				r.part.Feeds = sheets.AnyDamage
			}
		}),
	when(`its (<ability>) score (?:decreases|is reduced) by (<roll>)`, func(r *reading, m []string) {
		if d := r.dice(m[2]); d != nil {
			r.part.DrainsScore = &sheets.ScoreDrain{Ability: ability(m[1]), Dice: d}
		}
	}),
	when(`dies (?:and turns to dust )?if (?:it is )?reduced to 0 hit points by this \w+`, func(r *reading, _ []string) {
		r.only(sheets.If{Dropped: true})
		r.part.Slays = true
	}),
	when(`dies?(?:$|[.,])`, func(r *reading, _ []string) { r.part.Slays, r.part = true, r.outer }),
	when(`drops? to 0 hit points`, func(r *reading, _ []string) { r.part.Drops = true }),
	when(`(?:becomes |is )?stable\b`, func(r *reading, _ []string) { r.part.Stabilizes = true }),
	when(`(?:(?:creatures and flammable objects in the \w+ )?starts? burning|ignites|catches fire)`,
		func(r *reading, _ []string) {
			r.open = false
			l := r.lasting()
			l.Name, l.Damage, l.Escape = "burning", r.damage("1d4 fire"), 1 // an action puts it out, with no check
		}),

	when(`(?:if target dies, )?the [a-z]+ regains (<roll>) hit points`,
		func(r *reading, m []string) { r.self().Healing = r.dice(m[1]) }),
	when(`regains (<roll>) hit points(?: and is freed from<rest>)?`, func(r *reading, m []string) {
		if r.missed = r.missed || r.action.Targets != sheets.Touch; r.action.Targets == sheets.Touch {
			r.part.Healing = r.dice(m[1])
		}
	}),
	when(`gains (<roll>) temporary hit points`, func(r *reading, m []string) {
		if r.missed = r.missed || r.action.Targets != sheets.Touch; r.action.Targets == sheets.Touch {
			r.part.TempHP = r.dice(m[1])
		}
	}),
	when(`<user> halves the damage it takes[^.]*target takes the same amount of damage`, func(r *reading, _ []string) {
		r.traits = append(r.traits, sheets.Trait{Kind: "shared_damage", Name: "Damage Transfer"})
	}),
	when(`if <user> takes (\d+) damage or more on a single turn from [^.]*? dc (\d+) [^.]*regurgitate<rest>`,
		func(r *reading, m []string) {
			r.traits = append(r.traits, sheets.Trait{
				Kind: "regurgitation", Name: r.action.Name, Amount: number(m[1]), DC: number(m[2]),
			})
		}),
}

func (r *reading) extra(condition sheets.If, damage []sheets.Damage) {
	r.parts = append(r.parts, &part{Rider: sheets.Rider{If: condition, Effect: sheets.Effect{Damage: damage}}})
}

// otherDamage plays "A, or B if ..." as the lesser of the two, with the difference where the greater one holds.
func (r *reading) otherDamage(text string, greaterIf sheets.If) {
	other := r.damage(text)
	if len(other) != 1 || len(r.part.Damage) != 1 {
		r.missed = true
		return
	}
	lesser, greater := r.part.Damage[0], other[0]
	if greaterIf.UserHealthy {
		lesser, greater = greater, lesser
	}
	if greater.Dice.Mean() <= lesser.Dice.Mean() {
		r.missed = true
		return
	}
	r.part.Damage[0] = lesser
	r.extra(greaterIf, []sheets.Damage{{Dice: difference(greater.Dice, lesser.Dice), Type: greater.Type}})
}
