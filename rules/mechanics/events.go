package mechanics

import (
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/situation"
)

// event is a point in the procedure at which a house rule can add effects.
type event int

const (
	onFall event = iota
	onTurn
	onPassedSave
	onFailedSave
	onBadSave
	onRolledOne
	onAct
	onHit
	onStabilize
	onGetUp
	onRest
	eventCount
)

// events and effects are the tables from which the keys when.EVENT.EFFECT, their words and their needs are made.
var events = [eventCount]struct {
	name, label string
	when        string // begins its sentence
	heading     string
}{
	onFall:       {"fall", "on falling", "once you are down", explain.OnFall},
	onTurn:       {"turn", "each turn", "at the start of each turn that you are dying", explain.OnTurn},
	onPassedSave: {"passed_save", "on a passed save", "when you pass a death save", explain.OnTurn},
	onFailedSave: {"failed_save", "on a failed save", "when you fail a death save", explain.OnTurn},
	onBadSave:    {"bad_save", "on a bad save", "when you fail a death save by 5 or more, or on a 1", explain.OnTurn},
	onRolledOne:  {"natural_1", "on a natural 1", "when your death save is a natural 1", explain.OnTurn},
	onAct:        {"act", "on acting", "after each turn that you act in a fight while dying", explain.OnTurn},
	onHit:        {"hit", "on a hit", "after each hit on you", explain.OnHit},
	onStabilize:  {"stabilize", "on stabilizing", "when you become stable", explain.OnMarks},
	onGetUp:      {"get_up", "on getting up", "when healing or a roll gets you up", explain.OnHelp},
	onRest:       {"rest", "at the rest", "once the fight and the dying are both over", explain.OnRest},
}

// effect is something that an event can do. They follow in this order.
type effect int

const (
	unlessCONSave effect = iota
	thenExhaustion
	thenWound
	thenDamage
	thenSuccesses
	thenFailures
	thenDeathSave
	thenUnconscious
	thenLostTurns
	effectCount
)

// Each effect is its keys, but for the event.
var effects = [effectCount]keys.Key{
	unlessCONSave: {
		Name: "unless_con_save", Label: "DC to resist", Then: "a CON save avoids it all, at DC",
		Min: -100, Max: 100, Words: []string{"none"}, Default: "none",
		Help: "a CON save against this DC avoids the event's other effects",
	},
	thenExhaustion: {
		Name: "exhaustion", Label: "exhaustion", Then: "gain levels of exhaustion", Max: 6, Default: "0",
		Help: "gain this many lasting levels of exhaustion",
	},
	thenWound: {
		Name: "wound", Label: "wound roll", Then: "roll for a lingering wound", Kind: keys.Switch, Default: "false",
		Help: "roll for a lingering wound",
	},
	thenDamage: {
		Name: "damage", Label: "damage", Then: "lose hit points", Kind: keys.Dice, Default: "0",
		Help: "sink this much further below 0 HP, where that is tracked",
	},
	thenSuccesses: {
		Name: "successes", Label: "successes", Then: "gain (or lose) successes",
		Min: -10, Max: 10, Signed: true, Default: "0", Help: "mark this many successes, if dying",
	},
	thenFailures: {
		Name: "failures", Label: "failures", Then: "gain (or lose) failures",
		Min: -10, Max: 10, Signed: true, Default: "0",
		Help: "mark this many failures, if dying; a number below 0 also removes kept failures",
	},
	thenDeathSave: {
		Name: "death_save", Label: "extra death save", Then: "roll a death save", Kind: keys.Switch, Default: "false",
		Help: "roll a death save, if dying",
	},
	thenUnconscious: {
		Name: "unconscious", Label: "passing out", Then: "pass out", Kind: keys.Switch, Default: "false",
		Help: "pass out, until a rule decides again who is awake",
	},
	thenLostTurns: {
		Name: "lost_turns", Label: "turns lost", Then: "lose turns", Kind: keys.Dice, Default: "0", CampaignOnly: true,
		Help: "lose this many turns of a campaign's fight",
	},
}

// whyNot says why an event cannot have an effect, or returns "".
func whyNot(e event, f effect) string {
	switch {
	case f == thenLostTurns && e != onGetUp:
		return "only someone who gets up can lose turns, so use when.get_up.lost_turns"
	case f != thenDeathSave:
		return ""
	case e.ofSave():
		return "a save would set off this event, which would call for a save, and so on for ever: " +
			"put the save under when.fall, when.turn, when.act or when.hit"
	case e.afterDying():
		return "nobody is dying then, so put the save under when.fall, when.turn, when.act or when.hit"
	default:
		return ""
	}
}

func (e event) ofSave() bool {
	return e == onPassedSave || e == onFailedSave || e == onBadSave || e == onRolledOne
}

func (e event) afterDying() bool { return e == onStabilize || e == onGetUp || e == onRest }

// whenKeys holds the key of each effect of each event, or nil where there is none.
var whenKeys = declareWhenKeys()

func declareWhenKeys() (table [eventCount][effectCount]*keys.Key) {
	for e := range eventCount {
		for f, k := range effects {
			k.Name = "rules.when." + events[e].name + "." + k.Name
			why := whyNot(e, effect(f))
			if why != "" {
				keys.Refuse(k.Name, why)
				continue
			}
			k.Label += " " + events[e].label
			k.When, k.Dormant = phrase.Capital(events[e].when), true
			k.Help = k.When + ", " + k.Help + "."
			if e == onGetUp {
				k.Also = []string{"getting back up", "yo-yo", "repeat falls"}
			}
			table[e][f] = keys.Declare(&k)
		}
	}
	return table
}

func isSet(k *keys.Key, v explain.Values) bool { return k != nil && v.Of(k).String() != k.Default }

// anyEvent tests whether any event has an effect.
func anyEvent(f effect) explain.Test {
	return func(v explain.Values) bool {
		for e := range eventCount {
			if isSet(whenKeys[e][f], v) {
				return true
			}
		}
		return false
	}
}

// anyEffect tests whether an event has any effect for a CON save to avoid.
func anyEffect(e event) explain.Test {
	return func(v explain.Values) bool {
		for _, k := range whenKeys[e][unlessCONSave+1:] {
			if isSet(k, v) {
				return true
			}
		}
		return false
	}
}

var whenRules = newWhenRules()

func newWhenRules() mechanic {
	m := mechanic{needs: needs{}, words: eventsInWords}
	for e := range eventCount {
		for f, k := range whenKeys[e] {
			if k != nil {
				m.keys = append(m.keys, k)
				m.needs[k] = append(e.needs(), effect(f).needs(e)...)
			}
		}
	}
	return m
}

func (e event) needs() []explain.Need {
	switch {
	case e.ofSave():
		return []explain.Need{anySave}
	case e == onAct:
		return []explain.Need{awakeDying, situation.AFight}
	case e == onHit:
		return []explain.Need{situation.Attacks}
	case e == onGetUp:
		return []explain.Need{explain.Needs(explain.Is(zeroHPState, "false"),
			"nobody gets up before a rest").Since("rules.zero_hp_state is true")}
	default:
		return nil
	}
}

func (f effect) needs(e event) []explain.Need {
	switch {
	case f == unlessCONSave:
		return []explain.Need{explain.Needs(anyEffect(e), "the event has no effect for the save to avoid")}
	case f == thenLostTurns:
		return []explain.Need{aCampaign}
	case e == onGetUp && (f == thenDamage || f == thenUnconscious):
		return []explain.Need{explain.Needs(explain.Never, "the character is no longer down")}
	case e.afterDying() && f == thenSuccesses:
		return []explain.Need{explain.Needs(explain.Never, "the character is no longer dying")}
	case e.afterDying() && f == thenFailures:
		held := explain.Either(keptFailures.Holds, explain.Not(situation.Failures, "0"))
		removes := func(v explain.Values) bool { return v.Of(whenKeys[e][f]).Int() <= 0 }
		return []explain.Need{
			explain.Needs(removes, "only the dying take failures, and the character is no longer dying"),
			explain.Needs(held, keptFailures.Or).Since(keptFailures.Cause),
		}
	case f == thenDamage:
		return []explain.Need{tracksDepth}
	case f == thenUnconscious:
		return []explain.Need{awakeDown}
	default:
		return nil
	}
}
