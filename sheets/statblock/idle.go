package statblock

import "strings"

// idle returns clauses that change nothing in a fight.
func idle(texts ...string) []clause {
	clauses := make([]clause, len(texts))
	for i, text := range texts {
		clauses[i] = when(text, nil)
	}
	return clauses
}

// idleClauses are known to have no bearing on a fight that has no map, and is neither in sunlight nor under water.
var idleClauses = idle(
	// Moving, and being moved.
	`(?:<user> )?(?:can )?(?:then )?(?:moves?|fly|flies|swims|jumps|teleports?)\b(?: itself[^.]*?|, along with[^.]*?)? `+
		`up to [^.,]*`,
	`(?:is|be) (?:pushed|pulled|flung)(?: up)?(?: to)? \d+ feet[^.,]*?(?: and\b|,|(?:\b(?:user|direction|away)\b)|$)`+
		`(?: from the \w+)?(?: in a random direction)?`,
	`is pulled into the \w+'s space|moves (?:to an unoccupied space|with)[^.,]*|when <user> moves, <rest>`,
	`<user> (?:pulls|pushes|moves) (?:target|one creature|each creature)[^.,]*`,
	`(?:its|<user>'s) speed (?:decreases|is|becomes)(?: reduced)?(?: by \d+ feet| halved| 0)(?:, it can't benefit<rest>)?`,
	`<user> (?:can take|takes) the (?:(?:dash|disengage|hide)(?:,? or |,? and |, )?)+ actions?`,
	`<user> (?:can move through the spaces|spends \d+ feet of movement)<rest>|can't teleport`,
	`(?:on its turn, )?<user> can detach itself<rest>|can move or take one action on its turn, not both`,
	`success: (?:the \w+ disappears|target is pushed<rest>)|if the save is successful, target is pushed<rest>`,
	`if (?:there is )?no unoccupied space<rest>|if a thrown target strikes<rest>|if target is thrown at<rest>`,

	// What the rules of a condition or a drain say already.
	`ending [a-z ]+ (?:on|with) a success(?:ful save)?|on a success, the effect ends(?: on target)?`,
	`(?:is )?no longer grappled|the grapple ends|grappled ends|isn't grappled`,
	`has total cover against<rest>?outside the \w+`,
	`if <user> dies, [^.]*(?:corpse|swallowed)<rest>|on a success(?:ful check)?, target escapes<rest>`,
	`dies if (?:this|the) (?:\w+ )?reduces (?:that score|its)[a-z ]* to 0`,
	`if <user> (?:isn't already|doesn't have two other)[^.,]*|`+
		`<user> can't (?:\w+ another target|use (?:its|the same) \w+ `+
		`on another target|make \w+ attacks against other targets)`,
	`failure or success:|if target can see (?:the \w+|it),`,
	`to do so, <user> must see the attacker<rest>|(?:unless|while) <user> (?:has|doesn't have) incapacitated`,
	`(?:or a creature|a creature, including target,)[^.]*? (?:can )?(?:use its action to )?detach the \w+(?: as an `+
		`action)?\.`,
	`hit or miss: the \w+ returns<rest>`,
	// Cutting a captive free is played as its escape.
	`the webbing (?:has|can)<rest>|the effect ends if the webbing<rest>|`+
		`(?:the tentacle can be damaged|damaging the)<rest>`,

	`can't be targeted by <user>'s \w+|at which point the \w+ disappears|(?:the wound closes if|it does so after)<rest>`,
	`while charmed, target regards<rest>|although target isn't under<rest>|if it charms another<rest>`,
	`ignores the [a-z ]*songs? of<rest>|moves on its turn toward<rest>|doesn't avoid opportunity attacks<rest>`,
	`is transported to a harmless demiplane|at which point it reappears<rest>|when the spell ends<rest>`,

	// The other ways to hold a weapon.
	`or <damage> (?:if (?:used|wielded) with two hands(?: to make a melee attack)?|with shillelagh[^.,]*|at range|`+
		`while enlarged|in small or medium form)`,

	// What comes after the fight. A condition that would outlast it ends with it.
	`for (?:\d+|<roll>) (?:hours?|minutes|days?)(?:, even after regaining hit points)?`,
	`(?:otherwise, )?(?:the|this) (?:reduction|curse|poison|petrification)[a-z ]* lasts until<rest>`,
	`otherwise, the effect lasts 24 hours<rest>`,
	`until (?:freed|magic such|the disease is cured)<rest>|(?:its hit point maximum doesn't return|gains no benefit)[^.]*`,
	`(?:every 24 hours|whenever target finishes a long rest|subsequent failures:).*`,
	`its hit point maximum decreases by <roll> (?:for )?every 24 hours<rest>|if the curse reduces<rest>`,
	`(?:if )?an? (?:non-evil )?humanoid (?:is )?(?:slain|dies|reduced)[^.]* rises<rest>`,
	`<user> can have no more than<rest>|its body is then absorbed<rest>|`+
		`if target is killed by this damage, it is absorbed<rest>`,
	`if <user> dies outside<rest>|<user> gains its memories<rest>|the penalty can be removed<rest>`,
	`the armor is destroyed if<rest>|(?:become diseased|contract a disease)\..*|the magical curse takes effect<rest>`,
	`no more than once every 24 hours<rest>|ages 1d4<rest>|the aging effect<rest>|the touch removes all diseases<rest>`,

	// Objects, water, air and talk.
	`if target is a flammable object<rest>|(?:the explosion ignites )?flammable objects<rest>`,
	`being underwater doesn't<rest>|(?:is |and )?(?:suffocating|unable to breathe|at risk of suffocating|can't breathe)`+
		`(?: unless it can breathe water)?`,
	`emptying a \w+ of holy water<rest>|<user> and target can communicate<rest>|if <user> sees its(?:elf)? reflect<rest>`,
)

// quietNames are traits and actions that only move, sense, talk or hide, unless their text harms someone.
var quietNames = expect(`^(?:keen .*|.* (?:camouflage|telepathy|restoration|rejuvenation|illumination|sight|senses?|` +
	`leap)|(?:limited )?amphibious(?:ness)?|hold breath|water breathing|(?:air|water|succubus|incubus) form|amorphous|` +
	`spider climb|web walker|ice walk|earth glide|tunneler|tree stride|flyby|agile|jumper|abduct|aggressive|` +
	`nimble escape|cunning action|shadow stealth|prowl|pursuit|move|teleport|ethereal(?:ness| jaunt| stride)|` +
	`bubble dash|ink cloud|darkness aura|illumination|mimicry|false appearance|transparent|illusory appearance|` +
	`immutable form|shielded mind|inscrutable|divine awareness|read thoughts|detect|` +
	`vampiric connection|speak with .*|sense magic|iron scent|faultless tracker|labyrinthine recall|wakeful|training|` +
	`beast of burden|destroy metal|ephemeral|shriek|wishes|swarm|rejuvenation|spirit jar|elemental demise|forbiddance|` +
	`vampire weakness(?:es)?|night hag items|tail spike regrowth|reactive heads|spell storing)$`)

var harms = expect(`\bsaves?\b|\b(?:takes?|deals?|taking) \d|\b(?:is|be|has|becomes?) <condition>`)

// idleNames are those whose harm needs what a fight here lacks: a map, objects, sunlight, water, a coven, a master
// or a day's time. A change of shape keeps the creature's numbers, or is one that it would not make in a fight.
// Berserk only decides by distance whom a golem attacks.
var idleNames = expect(`^(?:water susceptibility|freeze|incorporeal movement|reel|aberrant ground|mucou?s cloud|` +
	`echolocation|blind senses|heart sight|shape-?shift|shapechanger|change shape|siege monster|berserk|` +
	`(?:sun)?light (?:sensitivity|weakness|hypersensitivity)|sunlight|(?:harmed by )?running water|stake to the heart|` +
	`misty escape|troll spawn|coven magic|hag coven|soul bag|nightmare haunting|magic rope|confer fire resistance|` +
	`draconic origin|grasping tendrils|ooze cube|antimagic susceptibility|rock catching|bound|heartstone|` +
	`telepathic bond|variant.*)$`)

func (f feature) idle() bool {
	name := strings.ToLower(f.name)
	return idleNames.in(name) || quietNames.in(name) && !harms.in(f.text) || idleTexts.in(f.text)
}

// idleTexts are whole entries that change nothing, whatever their names.
var idleTexts = expect(`^[^.]*\(included in the attacks?\)\.?$|^[^.]*the wearer of|^while underwater|` +
	`while it is underwater\. failure|` +
	`^(?:as a bonus action, )?<user> can (?:move|take the (?:dash|disengage|hide))<rest>\.?$|` +
	`^<user> has advantage on <ability> \([a-z ]+\) checks[^.,]*\.?$`)
