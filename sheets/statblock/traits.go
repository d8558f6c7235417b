package statblock

import (
	"slices"
	"strings"

	"deathsdoor/sheets"
)

// knownTrait is a trait, known by what it says and not by its name. Its pattern takes whole sentences.
type knownTrait struct {
	pattern pattern
	add     func(m *builder, f feature, match []string)
}

func says(text string, add func(m *builder, f feature, match []string)) knownTrait {
	return knownTrait{expect(`(?:^|\. )(?:` + text + `)(?:\.|$)`), add}
}

// coded returns a trait that package traits plays. The groups named in its pattern give its fields.
func coded(kind, text string) knownTrait {
	k := says(text, nil)
	k.add = func(m *builder, f feature, match []string) {
		group := func(name string) string {
			var all string
			for i, n := range k.pattern().SubexpNames() {
				if n == name {
					all += match[i]
				}
			}
			return all
		}
		t := sheets.Trait{
			Kind: kind, Name: f.name, Amount: number(group("amount")),
			Types: named[sheets.DamageTypes](group("types")), Against: named[sheets.Conditions](group("against")),
		}
		if f.uses > 0 || kind == "legendary_resistance" {
			t.Pool = m.pool(f)
		}
		if name := group("action"); name != "" {
			attack := m.attackNamed(name)
			if attack == nil {
				m.leaveOut(f.name)
				return
			}
			t.Action = attack.Name
		}
		m.Traits = append(m.Traits, t)
	}
	return k
}

// standing returns a trait that is an effect on its owner or its allies, begun at some moment.
func standing(text string, moment sheets.Trigger, whom sheets.Targets, l sheets.Lasting) knownTrait {
	return says(text, func(m *builder, f feature, _ []string) {
		a := sheets.Action{Name: f.name, Cost: sheets.Free, When: moment, Targets: whom}
		if a.Lasting = []sheets.Lasting{l}; whom != sheets.Self {
			a.Count = 6
		}
		m.keep(f, a)
	})
}

// onAttacks returns a trait that changes each attack.
func onAttacks(text string, change func(a *sheets.Action)) knownTrait {
	return says(text, func(m *builder, _ feature, _ []string) {
		for i, a := range m.Actions {
			if a.Attack != nil {
				change(&m.Actions[i])
			}
		}
	})
}

const hasEdge = `<user> has advantage on (?:melee |an )?attack rolls?`

var knownTraits = []knownTrait{
	coded("pack_tactics", hasEdge+` against a creature if at least one of<rest>`),
	coded("magic_resistance", `<user> has advantage on (?:[a-z, ]+ )?saves against (?:all other )?(?:spells|magic)<rest>`),
	coded("resolute", `<user> has advantage on (?:[a-z() ]+ )?saves (?:made )?against (?:being|effects that would `+
		`knock it) `+
		`(?P<against><rest>)`),
	coded("legendary_resistance", `if <user> fails a save, [a-z ]* succeed instead`),
	coded("evasion", `if <user> is subjected to an effect that allows it to make a dexterity save to take only half<rest>`+
		`(?:\. it can't use this trait<rest>)?`),
	coded("undead_fortitude", `if damage reduces <user> to 0 hit points, it [^.]*save[^.]* 5 ?(?:\+|plus)[^.]* `+
		`unless the damage is (?P<types>\w+) or from a critical hit\. on a success<rest>`),
	coded("relentless", `if <user> takes (?P<amount>\d+) damage or less that would reduce it to 0 hit points<rest>`),
	coded("troll_regeneration", regains+`\.`+unlessBurnt+`\. <user> dies only if it starts its turn with 0<rest>`),
	coded("regeneration", regains+`(?: if it has at least 1 hit<rest>)?(?:\.`+unlessBurnt+`)?`),
	coded("absorption", `whenever <user> is subjected to (?P<types>\w+) damage, it [^.]*regains a number of hit<rest>`),
	coded("aversion", `if <user> takes (?P<types>\w+) damage, it has disadvantage on attack rolls<rest>`),
	coded("bloodied_frenzy", `while bloodied, `+hasEdge+` and saves`),
	coded("spell_immunity", `<user> automatically succeeds on saves against spells.*|`+
		`<user> can't be affected or detected by spells of (?P<amount>\d)\w\w level or lower<rest>`),
	coded("rampage", `immediately after dealing damage to a creature that \w+ already bloodied, [^.]*`+
		`makes one (?P<action>[a-z ]+) attack`),
	coded("killing_rampage", `when <user> reduces a creature to 0 hit points with a melee attack[^.]* `+
		`make a (?P<action>[a-z ]+) attack`),
	coded("heads", `<user> has (?P<amount>[1-9]|two|three|four|five|six|seven|eight|nine) heads\.`+
		`.* takes 25 .*unless it has taken (?P<types>\w+) damage.*`),
	coded("shared_damage", `while [^.]* a creature, <user> takes only half the damage.*other half`),
	coded("redirect", `trigger: [^.]*makes an attack roll against it\. response: <user> chooses [^.]*ally<rest>\. `+
		`[^.]*swap places<rest>`),

	onAttacks(`while bloodied, `+hasEdge+`|`+hasEdge+` while it is bloodied`,
		func(a *sheets.Action) { a.Attack.AdvantageIf.UserBloodied = true }),
	onAttacks(hasEdge+` against any creature that doesn't have all its hit points`,
		func(a *sheets.Action) { a.Attack.AdvantageIf.Hurt = true }),
	onAttacks(hasEdge+` against any creature grappled by it`, func(a *sheets.Action) { a.Attack.AdvantageIf.Held = true }),
	onAttacks(`<user>'s weapon attacks are magical(?:[^.]*|\.[^.]*)\(included in the attacks?\)|`+
		`<user>'s weapon attacks are magical`, func(a *sheets.Action) { a.Magical = true }),

	standing(`<user> (?:is|has) invisible`, sheets.AtFightStart, sheets.Self,
		sheets.Lasting{Conditions: sheets.Invisible}),
	standing(`attack rolls against <user> are made with disadvantage<rest>`, sheets.AtFightStart, sheets.Self,
		sheets.Lasting{Modifiers: sheets.Modifiers{Guarded: true}}),
	standing(`at the start of its turn, <user> can gain advantage on all melee[^.]*against it have advantage<rest>`,
		sheets.AtTurnStart, sheets.Self,
		sheets.Lasting{Modifiers: sheets.Modifiers{Advantage: true, Exposed: true}, Until: sheets.SourceTurnStarts}),
	standing(`[^.]*<user> and its allies have advantage on attack rolls and saves<rest>`, sheets.AtFightStart, sheets.Ally,
		sheets.Lasting{Modifiers: sheets.Modifiers{Advantage: true, SavesWell: true}, EndsWithSource: true}),

	says(`<user> (?:and its light )?(?:turns|becomes?|have) invisible until.*`, func(m *builder, f feature, _ []string) {
		a := f.action
		a.Targets, a.Concentration = sheets.Self, true
		a.Lasting = []sheets.Lasting{{Conditions: sheets.Invisible, Until: sheets.NextAttackBy}}
		m.keep(f, a)
	}),
	says(`a creature that (?:touches <user> or )?hits (?:it|the \w+) with a melee attack[^.]*? takes (<damage>)`,
		func(m *builder, f feature, match []string) {
			m.addDamage(f, match[1], sheets.Action{When: sheets.WhenHit, If: sheets.If{Melee: true}})
		}),
	says(`(?:once per turn, )?<user> (?:can deal|deals) an extra (<damage>)[^.]*within 5 feet of an ally<rest>`,
		func(m *builder, f feature, match []string) {
			m.addDamage(f, match[1], sheets.Action{When: sheets.OnHit, OnceARound: true, If: sheets.If{Flanked: true}})
		}),
	says(`if <user> moves at least \d+ feet straight toward [a-z ]+ and then hits it with (?:an?|its) ([a-z]+)`+
		`(?: attack)? on the same turn, (.*)`, (*builder).addCharge),
}

const (
	regains     = `<user> regains (?P<amount>\d+) hit points at the start of (?:its turn|each of its turns)`
	unlessBurnt = ` if <user> takes (?P<types>[^.]*), this trait doesn't function<rest>`
)

// addTrait takes the known traits out of an entry, and reads what is left as an action. It reports whether there
// were any.
func (m *builder) addTrait(f feature) bool {
	found := false
	for _, k := range knownTraits {
		if match := k.pattern.find(f.text); match != nil && f.kind() != anAttack {
			k.add(m, f, match)
			f.text, found = strings.Trim(strings.Replace(f.text, match[0], ".", 1), ". "), true
		}
	}
	if found && f.text != "" {
		m.addAction(f)
		if i := slices.Index(m.LeftOut, f.name); i >= 0 {
			m.LeftOut[i] += inPart
		}
	}
	return found
}

func (m *builder) addDamage(f feature, damage string, a sheets.Action) {
	var err error
	if a.Damage, err = readDamage(damage); err != nil {
		m.leaveOut(f.name)
		return
	}
	a.Name, a.Cost = f.name, sheets.Free
	m.keep(f, a)
}

// addCharge adds riders to an attack, for the first time that it is made.
func (m *builder) addCharge(f feature, match []string) {
	attack := m.attackNamed(match[1])
	if attack == nil {
		m.leaveOut(f.name)
		return
	}
	charge := sheets.Action{Attack: attack.Attack}
	r := newReading(&charge)
	r.others = m.attackNamed
	r.read(match[2])
	for _, rider := range append([]sheets.Rider{{Effect: charge.Effect}}, charge.Riders...) {
		if rider.If.Charging = true; doesSomething(&sheets.Action{Effect: rider.Effect}) {
			attack.Riders = append(attack.Riders, rider)
		}
	}
	m.complete(f, r)
}
