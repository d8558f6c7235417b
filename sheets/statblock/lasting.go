package statblock

import (
	"cmp"
	"slices"
	"strings"

	"deathsdoor/sheets"
)

// modifier returns a clause that changes the open effect.
func modifier(text string, change func(l *sheets.Lasting)) clause {
	return when(text, func(r *reading, _ []string) { change(r.lasting()) })
}

// ending returns a clause that says more about the latest effect.
func ending(text string, change func(l *sheets.Lasting, m []string)) clause {
	return when(text, func(r *reading, m []string) { change(r.latest(), m) })
}

// lastingClauses are about conditions and other effects that last, and how they end.
var lastingClauses = []clause{
	when(`(?:(?:has|have|is|are|be|becomes?|falls?|begins to turn to stone and is) )?(?:knocked |instead )?`+
		`(<conditions>)(?: by (?:webbing|it\b|the \w+))?(?:,? instead of restrained)?`,
		func(r *reading, m []string) { r.impose(m[1]) }),
	ending(`\(escape dc (\d+)\)(?: from (?:one of (<number>) \w+|(both|all) [^.,]*))?`,
		func(l *sheets.Lasting, m []string) { l.Escape, l.Most = number(m[1]), max(1, number(m[2])) }),
	ending(`<user> has (<number>) \w+, each of which can grapple<rest>|`+
		`<user> can grapple one large creature or up to (<number>)<rest>`,
		func(l *sheets.Lasting, m []string) { l.Most = number(m[1] + m[2]) }),
	when(`(?:is|be) (?:swallowed|engulfed)(?: by the \w+)?|<user> swallows target`,
		func(r *reading, _ []string) { r.swallow() }),
	ending(`(?:<user>|an? \w+) can (?:have|smother) only one <rest>at a time(?:, and it can't use<rest>)?`,
		func(l *sheets.Lasting, _ []string) { l.Most = 1 }),
	modifier(`<user> attaches to (?:target|it)\b`, func(l *sheets.Lasting) {
		l.Conditions, l.EndsWithSource, l.Escape, l.Most = l.Conditions|sheets.Grappled, true, 1, 1
	}),
	when(`<user> (?:can't make \w+ attacks,|doesn't attack|can't take this action,)`,
		func(r *reading, _ []string) { r.action.If.HandsFree = true }),
	when(`(?:<user> can (?:\w+|make this attack) (?:only|no other)[^.]*? (?:and|but) has|the user has) advantage `+
		`on (?:its |the )?attack rolls?(?: to do so| against it)?`, func(r *reading, _ []string) {
		if r.missed = r.missed || r.action.Attack == nil; r.action.Attack != nil {
			r.action.Attack.AdvantageIf.Held = true
		}
	}),
	modifier(`(?:is|be) cursed(?: with mummy rot| if it is a creature)?`, func(l *sheets.Lasting) { l.Name = "a curse" }),
	modifier(`receives an infernal wound(?: if it doesn't have one)?`,
		func(l *sheets.Lasting) { l.Name = "an infernal wound" }),

	when(`(?:while|until) (?:it has |the user is |the grapple ends|the poison ends|the curse ends|`+
		`(?:<condition>|swallowed|engulfed|cursed|wounded|attached|grappling target)(?: to (?:a )?target| by the \w+)?)+`,
		func(r *reading, _ []string) {
			if r.last != nil {
				r.latest()
			}
		}),
	when(`in addition,`, func(r *reading, _ []string) {
		r.open = r.open || slices.Contains(r.part.lasting, r.last) && r.last.Until == sheets.FightEnds
	}),
	when(`(?:this effect lasts |these effects last )?(?:until|before) the (start|end) of (its|the [a-z -]+'s) (?:next `+
		`)?turn`,
		func(r *reading, m []string) {
			if strings.HasPrefix(m[0], "th") {
				r.latest()
			}
			ends := map[string][2]sheets.Until{
				"start": {sheets.SourceTurnStarts, sheets.BearerTurnStarts},
				"end":   {sheets.SourceTurnEnds, sheets.BearerTurnEnds},
			}[m[1]]
			if l := r.lasting(); m[2] == "its" {
				l.Until = cmp.Or(l.Until, ends[1])
			} else {
				l.Until = cmp.Or(l.Until, ends[0])
			}
		}),
	ending(`(?:these effects last )?for 1 minute|after 1 minute, it succeeds automatically`,
		func(l *sheets.Lasting, _ []string) { l.Rounds = 10 }),
	when(`for the same duration`, func(r *reading, _ []string) {
		if earlier := r.outer.lasting; len(earlier) > 0 {
			r.latest().Until, r.latest().Rounds = earlier[0].Until, earlier[0].Rounds
		}
	}),
	ending(`(?:or )?until <user> dies<rest>|until the song ends`,
		func(l *sheets.Lasting, _ []string) { l.EndsWithSource = true }),
	ending(`(?:this effect ends for [a-z ]+ if|the effect ends if|ends early if|wakes up if|(?:or )?until) `+
		`(?:it|target) takes (?:any )?damage<rest>`, func(l *sheets.Lasting, _ []string) { l.EndsOnDamage = true }),
	when(`(?:(?:can |must )?repeats? the save (?:at the end of|on) (each of its turns|its next turn)|`+
		`at the end of (each) of its turns, target repeats the save|(?:at which point|when) it repeats the save)`+
		`(?: if it is still \w+)?`, func(r *reading, m []string) {
		if r.missed = r.missed || r.save == nil; r.save != nil {
			l := r.latest()
			l.Save, l.Until = &sheets.Save{Ability: r.save.Ability, DC: r.save.DC}, sheets.FightEnds
			r.repeating = m[1] == "its next turn"
		}
	}),
	when(`becoming petrified on a failure<rest>`, func(r *reading, _ []string) {
		r.worsen()
		r.impose("petrified")
	}),
	when(`(?:success: |on a successful save, |if [a-z' ]*save is successful[^.,]*, |if target successfully saves[^.]*?, )`+
		`target is immune to<rest>|target (?:that succeeds on the save |that successfully saves )?is immune to [^.]*24 `+
		`hours<rest>`,
		func(r *reading, _ []string) {
			for _, l := range r.outer.lasting {
				l.ImmuneAfter = true
			}
		}),
	// Breaking a web or a rope is played as an escape that is as hard as the save was.
	when(`until the (?:web|rope) is destroyed<rest>`, func(r *reading, _ []string) {
		if r.missed = r.missed || r.save == nil; r.save != nil {
			r.latest().Escape = r.save.DC
		}
	}),
	ending(`(?:as an action, |(?:or )?an? (?:\w+ )?creature|any creature|can try to escape|the wound closes)`+
		`[^.]*? dc (\d+) (?:strength|wisdom \(medicine\))<rest>`,
		func(l *sheets.Lasting, m []string) { l.Escape = number(m[1]) }),
	ending(`until (?:a creature|target|someone) takes an action to douse the fire`,
		func(l *sheets.Lasting, _ []string) { l.Escape = 1 }),

	modifier(`can't regain hit points`, func(l *sheets.Lasting) { l.NoHealing = true }),
	modifier(`can't (?:take|use) reactions`, func(l *sheets.Lasting) { l.NoReactions = true }),
	modifier(`can't cast spells(?: with a verbal component)?`, func(l *sheets.Lasting) { l.NoSpells = true }),
	modifier(`can't take a bonus action or reaction`, func(l *sheets.Lasting) { l.NoReactions = true }),
	modifier(`can (?:take|use) either an action or a bonus action on its turn, (?:but )?not both|`+
		`can't make more than one attack on its turn`, func(l *sheets.Lasting) { l.Slowed = true }),
	modifier(`has disadvantage on the next attack roll it makes`,
		func(l *sheets.Lasting) { l.Disadvantage, l.Until = true, sheets.NextAttackBy }),
	modifier(`ha(?:s|ve) disadvantage on (?:ability checks and attack rolls|attack rolls(?: and ability checks)?|`+
		`strength-based (?:d20 tests|attack rolls, strength checks, and strength saves))`,
		func(l *sheets.Lasting) { l.Disadvantage = true }),
	// Disadvantage on one kind of save is played as disadvantage on all.
	modifier(`has disadvantage on (?:strength checks and )?(?:<ability> )?saves(?: to maintain concentration)?`+
		`(?: and all ability checks)?`, func(l *sheets.Lasting) { l.SavesBadly = true }),
	modifier(`has advantage on attack rolls`, func(l *sheets.Lasting) { l.Advantage = true }),
	modifier(`the next attack roll made against target [^.]*has advantage`,
		func(l *sheets.Lasting) { l.Exposed, l.Until = true, sheets.NextAttackOn }),
	when(`(?:takes|gains) a ([+-]\d+) (?:penalty|bonus) to (?:its )?ac|its ac increases by (\d+)`,
		func(r *reading, m []string) { r.lasting().AC = number(m[1] + m[2]) }),
	when(`(?:nonmagical armor worn by target|if target is wearing nonmagical metal armor)[^.]*? (-\d+) penalty to the ac`+
		`<rest>`, func(r *reading, m []string) { r.lasting().AC = number(m[1]) }),
	when(`subtracts (\d+d\d+) from its damage rolls`,
		func(r *reading, m []string) { r.lasting().DamageDice = r.dice("-" + m[1]) }),
	when(`rolls (\d+d\d+) whenever it makes an ability check or attack roll and subtracts<rest>`,
		func(r *reading, m []string) { r.lasting().AttackDice = r.dice("-" + m[1]) }),
	// One who is made to act at random, or for the other side, is played as losing the turn.
	modifier(`rolls (?:1|a )d8 to determine what it does.*`,
		func(l *sheets.Lasting) { l.LosesTurn, l.Until = 100, sheets.BearerTurnEnds }),
	modifier(`(?:acts as an ally to <user> and )?is under (?:its|<user>'s) control<rest>|obeys <user>'s<rest>`,
		func(l *sheets.Lasting) { l.LosesTurn = 100 }),
	ending(`repeats the save whenever it takes damage<rest>|(?:whenever [a-z ]* takes damage|if target suffers any harm|`+
		`each time [^.]* anything harmful)[^.]*can repeat the save<rest>`,
		func(l *sheets.Lasting, _ []string) { l.EndsOnDamage = true }),
}

// impose adds conditions to the open effect. Prone stands alone, since getting up ends it.
func (r *reading) impose(text string) {
	conditions := named[sheets.Conditions](text)
	if conditions.Has(sheets.Prone) {
		r.part.lasting = append(r.part.lasting, &sheets.Lasting{Conditions: sheets.Prone})
	}
	if text != "prone" {
		l := r.lasting()
		l.Conditions |= conditions &^ sheets.Prone
		l.EndsWithSource = l.EndsWithSource || conditions.Has(sheets.Grappled)
	}
}

func (r *reading) swallow() {
	l := r.lasting()
	l.Swallowed, l.Most = true, r.most
}

// worsen begins the effect that takes the latest one's place after a second failed save.
func (r *reading) worsen() {
	worse := &sheets.Lasting{}
	r.latest().Worsens = worse
	r.last, r.open, r.repeating = worse, true, false
}
