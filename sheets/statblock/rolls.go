package statblock

import (
	"strings"

	"deathsdoor/sheets"
)

// mustSave is the 2014 way to ask for a save. Where there is a choice of abilities, the last is played.
const mustSave = `(?:must (?:then )?(?:succeed on|make(?: on)?)|makes|to make) an? dc (\d+) (?:<ability> or )?` +
	`(<ability>) save(?: \(its choice\)| against (?:this magic|disease|being \w+))?` +
	`(?:,? (?:if|unless) the user is(?:n't)? incapacitated<rest>)?(?: or\b)?`

// rollClauses say when an action is used, on whom, with what roll, and what its parts depend on.
var rollClauses = []clause{
	when(`(<ability>) save: dc (\d+)(,?<rest>)`, func(r *reading, m []string) {
		r.aim(m[3])
		r.beginSave(m[1], m[2])
	}),
	when(mustSave, func(r *reading, m []string) { r.beginSave(m[2], m[1]) }),
	when(`((?:each|every|any|all|one|creatures) [^.]*?),? `+mustSave, func(r *reading, m []string) {
		r.aim(m[1])
		r.beginSave(m[3], m[2])
	}),
	when(`(?:if|when) (a creature [^.]*?starts its turn [^.]*?)`+mustSave, func(r *reading, m []string) {
		r.aim(m[1])
		r.beginSave(m[3], m[2])
	}),
	when(`((?:each|one) creature [^.]*?)(?:takes (<damage>)|has (<conditions>))`, func(r *reading, m []string) {
		if r.rolled() || r.action.Targets == sheets.Self { // it has its targets already
			r.missed, r.part, r.open = true, &part{}, false
			return
		}
		if r.aim(m[1]); m[2] != "" {
			r.part.Damage = r.damage(m[2])
		} else {
			r.impose(m[3])
		}
	}),
	when(`<user> deals (<damage>) to any creature (?:it is grappling|grappling it)<rest>`, func(r *reading, m []string) {
		r.action.Targets, r.part.Damage = sheets.Inside, r.damage(m[1])
	}),
	when(`(?:is subjected to|make) the following (?:effect|save)`, func(r *reading, _ []string) { r.outer = r.part }),
	when(`(each creature whose space [^.]*) by the following effect`, func(r *reading, m []string) { r.aim(m[1]) }),
	when(`(each creature) that fails a dc (\d+) (<ability>) save`, func(r *reading, m []string) {
		r.aim(m[1])
		r.beginSave(m[3], m[2])
	}),
	when(`<user> throws (a <size> or smaller creature grappled by it)<rest>`,
		func(r *reading, m []string) {
			r.aim(m[1])
			r.part.Cures = sheets.Grappled
		}),
	when(`<user> (?:can )?(?:targets?|kisses|fixes its gaze on|slams|engulfs) `+
		`((?:one|a|creatures) (?:[\w-]+ ){0,4}?(?:creatures?|humanoid|grappled)<rest>)`,
		func(r *reading, m []string) { r.aim(m[1]) }),
	when(`<user> (?:touches another|targets itself or one|or one) creature(?: of its choice| with its \w+)?`+
		`(?: (?:that|it) can see(?: or hear it| within \d+ feet of itself))?`,
		func(r *reading, _ []string) { r.action.Targets = sheets.Touch }),
	when(`<user> creates (\d|two|three|four|five|six) bolts<rest>`,
		func(r *reading, m []string) { r.action.Times = number(m[1]) }),
	when(`<user> swallows (a <size> or smaller target it is grappling)`, func(r *reading, m []string) {
		r.aim(m[1])
		r.swallow()
	}),
	when(`<user> makes one ([a-z ]+) attack against (a <size> or smaller \w+ it is grappling)\. if the attack hits`+
		`(?:, target takes the \w+'s damage)?`, func(r *reading, m []string) {
		r.aim(m[2])
		if other := r.others(m[1]); other != nil {
			r.action.Attack, r.part.Damage = other.Attack, other.Damage
		} else {
			r.missed = true
		}
	}),

	when(`at the (start|end) of each of (?:<user>'s|its) turns, `, func(r *reading, m []string) {
		if r.missed = r.missed || r.rolled(); !r.rolled() {
			r.action.When = map[string]sheets.Trigger{"start": sheets.AtTurnStart, "end": sheets.AtTurnEnd}[m[1]]
		}
	}),
	when(`when <user> dies, it explodes(?: in [^.,]*)?|<user> explodes when it dies`,
		func(r *reading, _ []string) { r.action.When = sheets.OnDeath }),
	when(`<user> sings a magical melody<rest>`, func(r *reading, _ []string) { r.action.Concentration = true }),
	when(`as a bonus action`, func(r *reading, _ []string) { r.action.Cost = sheets.BonusAction }),
	when(`trigger: a creature [^.]*starts its turn<rest>\. response`, func(r *reading, _ []string) {
		r.action.When, r.aura = sheets.AtTurnStart, true
	}),
	when(`(?:trigger: <user> is hit by (an? \w+)<rest>\. response: )?<user> adds (\d+) to its ac against (\w+ \w+)`+
		`(?: attack that would hit it|, possibly causing [a-z ]+ to miss)?`, func(r *reading, m []string) {
		r.action.When, r.action.Targets = sheets.WhenAttacked, sheets.Self
		r.action.If.Melee = strings.Contains(m[1]+m[3], "melee")
		l := r.lasting()
		l.AC, l.Until, r.open = number(m[2]), sheets.NextAttackOn, false
	}),
	when(`<user> can't take this action again until the start of its next turn`,
		func(r *reading, _ []string) { r.action.OnceARound = true }),

	when(`(?:success:|on a successful save,|if the save is successful,|on a success,) (?:target takes (?:only )?)?`+
		`half (?:as much |the )?(?:<type> )?damage(?: only|,? (?:and )?isn't<rest>)?|`+
		`on a failed save, or half as much(?: damage)? on a success(?:ful one)?`, func(r *reading, _ []string) {
		if r.missed = r.missed || r.save == nil; r.save != nil {
			r.save.Half = true
		}
	}),

	when(`second failure:`, func(r *reading, _ []string) { r.worsen() }),
	when(`(?:first )?failure:|on a fail(?:ed save|ure)|otherwise, a creature that fails the save`,
		func(r *reading, _ []string) {
			if r.missed = r.missed || r.save == nil; r.repeating {
				r.worsen()
			}
		}),
	when(`failure by (\d+) or more:|if (?:the save fails|target fails the save) by (\d+) or more`,
		func(r *reading, m []string) {
			r.only(sheets.If{FailsBy: number(m[1] + m[2])})
			if r.last = nil; m[1] != "" {
				r.outer = r.part
			}
		}),
	when(`if (?:target|it) (?:is|has) ([^.,]*),`, func(r *reading, m []string) {
		condition, ok := readCondition(m[1])
		r.missed = r.missed || !ok
		r.only(condition)
		if !ok { // what follows is read, and not played
			r.part, r.open = &part{}, false
		}
	}),
	when(`if (?:this|the <type>) damage reduces target to 0 hit points|target reduced to 0 hit points by [^.]*? is\b`,
		func(r *reading, _ []string) { r.only(sheets.If{Dropped: true}) }),
	when(`(?:it )?otherwise,? (?:target )?takes (<damage>)`, func(r *reading, m []string) {
		limit := r.parts[len(r.parts)-1].If.HPAtMost
		if r.missed = r.missed || limit == 0; limit > 0 {
			r.only(sheets.If{HPAbove: limit})
			r.part.Damage = r.damage(m[1])
		}
	}),
	when(`<user> can make (?:one|another) (?:([a-z]+) attack|attack with its ([a-z]+)) against it(?: as a bonus action)?`,
		func(r *reading, m []string) {
			r.followUp = r.others(m[1] + m[2])
			r.missed = r.missed || r.followUp == nil
		}),
}

var (
	attackRoll = expect(`^((?:melee|ranged)[a-z ]*:? ?)?([+-] ?\d+)(?: to hit)?( ?\([^)]*\))?[,:. ]+` +
		`((?:reach|range) (?:[^:]*?\bhit\b:?|[^:]*?feet(?:, one \w+)?)|hit\b:?|\b)[ .,]*`)
	edges = []struct {
		pattern pattern
		holds   sheets.If
	}{
		{expect(`advantage if target is grappled`), sheets.If{Held: true}},
		{expect(`advantage if target doesn't have all`), sheets.If{Hurt: true}},
		{expect(`advantage during the first round`), sheets.If{Charging: true}},
		{expect(`^$|with shillelagh`), sheets.If{}},
	}
)

// beginAttack reads an attack roll, and the bracket that may follow its bonus.
func (r *reading) beginAttack(roll *sheets.Attack, bracket string) {
	r.action.Attack = roll
	for _, edge := range edges {
		if edge.pattern.in(bracket) {
			roll.AdvantageIf = edge.holds
			return
		}
	}
	r.missed = true
}

// readAction reads an entry's text, which may begin with an attack roll.
func (r *reading) readAction(text string) {
	if m := attackRoll.find(text); m != nil && max(number(m[2]), -number(m[2])) <= mostBonus {
		r.action.If = readTarget(m[4])
		r.beginAttack(&sheets.Attack{Bonus: number(m[2]), Ranged: isRanged(m[1], m[4])}, m[3])
		text = text[len(m[0]):]
	}
	r.read(text)
}
