package statblock

import (
	"strings"

	"deathsdoor/sheets"
)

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
		`more than \d+ feet (?:away )?from the user|flammable object|being worn or carried|` +
		`doesn't already have an infernal wound|` + creatureTypes + `)\b|[ -]`)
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
