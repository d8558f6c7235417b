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
		func(r *reading, m []string) { r.aim(m[1]) }),
	when(`<user> (?:can )?(?:targets?|kisses|fixes its gaze on|slams|engulfs) `+
		`((?:one|a|creatures) (?:[\w-]+ ){0,4}?(?:creatures?|humanoid|grappled)<rest>)`,
		func(r *reading, m []string) { r.aim(m[1]) }),
	when(`<user> (?:touches another|targets itself or one|or one) creature(?: of its choice| with its \w+)?`+
		`(?: (?:that|it) can see(?: or hear it| within \d+ feet of itself))?`,
		func(r *reading, _ []string) { r.action.Targets = sheets.Touch }),
	when(`<user> creates (<number>) bolts<rest>`, func(r *reading, m []string) { r.action.Times = number(m[1]) }),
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
	manyTargets = expect(`^,? ?(?:each|every|any|all|creatures|one or more)\b|and each creature|starts its turn`)
	heldTarget  = expect(`grappled by|is grappling`)
	sizeLimit   = expect(`(<size>) or small(?:er)?\b`)
	notOfType   = expect(`(?:non-|(?:isn't|other than) an? )\w+(?: or (?:an? )?\w+)?`)
	aboutUser   = expect(`\bthe [a-z]+(?:'s)?|\([^)]*\)|(?:isn't|is) incapacitated$`)
	holdsAtMost = expect(`(?:only|up to) (<number>) creatures? swallowed`)
)

// aim reads whom an action is used on, as in "one Large or smaller creature grappled by the worm".
func (r *reading) aim(text string) {
	a := r.action
	if r.rolled() || text == "" {
		return
	}
	if strings.Contains(text, "starts its turn") {
		a.When, r.aura = sheets.AtTurnStart, true
	}
	if limit := holdsAtMost.find(text); limit != nil {
		r.most = number(limit[1])
	}
	if who := readTarget(text); who != (sheets.If{}) {
		a.If = who
	}
	switch many := manyTargets.in(text); {
	case a.If.Held && strings.Contains(text, "thrown"): // whoever it lands on is not played
	case a.If.Held && many && a.When == sheets.Chosen:
		a.Targets, a.If.Held = sheets.Inside, false
	case a.Targets == sheets.Inside:
	case many:
		if a.Targets = sheets.Area; inOwnSpace.in(text) {
			a.Count = 2
		}
	}
}

var inOwnSpace = expect(`'s (?:destination )?space|whose space|of those creatures`)

// readTarget returns what a description asks of a creature.
func readTarget(text string) sheets.If {
	var who sheets.If
	text = strings.ReplaceAll(text, "not grappled by", "")
	held := heldTarget.in(text)
	if size := sizeLimit.find(text); size != nil {
		who.Size = sizeIn(size[1])
	}
	text = aboutUser.replace(text, "")
	who.NotTypes = named[sheets.Types](strings.Join(notOfType().FindAllString(text, -1), " "))
	who.Types = named[sheets.Types](notOfType.replace(text, ""))
	who.Has = named[sheets.Conditions](text)
	if strings.Contains(text, "willing") && who.Has != 0 {
		who.Has |= sheets.Charmed
	}
	if held && who.Has&^sheets.Grappled == 0 {
		who.Held, who.Has = true, 0
	}
	if strings.Contains(text, "has 0 hit points") {
		who.Has, who.HPAtMost = sheets.Unconscious, 1
	}
	return who
}

var (
	charging   = expect(`(?:and )?<user> moved \d+\+? feet straight toward<rest>`)
	advantaged = expect(`(?:and )?(?:<user>|the attack roll) ha[sd] advantage(?: on the attack roll)?`)
	fewHP      = expect(`(?:that has )?(\d+) hit points or fewer`)
	dropped    = expect(`reduced to 0 hit points by this attack`)
	// knownWords are all that a condition may hold besides those.
	knownWords = expect(`\b(?:an?|or|and|creature|smaller|<size>|<condition>|non|that|isn't|other than|elf|by the user|` +
		`more than \d+ feet (?:away )?from the user|flammable object|being worn or carried|doesn't already have an infernal wound|` + creatureTypes + `)\b|[ -]`)
)

// readCondition reads what follows "if the target is". It reports whether it knew every word.
func readCondition(text string) (sheets.If, bool) {
	condition := readTarget(charging.replace(text, ""))
	condition.Charging, condition.Advantage, condition.Dropped = charging.in(text), advantaged.in(text), dropped.in(text)
	if hp := fewHP.find(text); hp != nil {
		condition.HPAtMost = number(hp[1])
	}
	for _, p := range []pattern{charging, advantaged, fewHP, dropped, knownWords} {
		text = p.replace(text, "")
	}
	return condition, text == ""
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
