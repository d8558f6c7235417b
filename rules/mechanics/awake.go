package mechanics

import (
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
)

var (
	awakeRule = keys.Declare(&keys.Key{
		Name: "rules.awake.rule", Label: "awake while dying",
		Kind: keys.Word, Words: []string{"never", "always", "unless_behind", "con_save"}, Default: "never",
		Help: "When a dying character is awake: unless_behind is while failures do not outnumber successes.",
		Also: []string{"conscious", "unconscious", "crawl", "act", "speak"},
	})
	awakeDC = keys.Declare(&keys.Key{
		Name: "rules.awake.dc", Label: "DC to stay awake", Min: -100, Max: 100, Default: "5",
		Help: "The DC of the CON save to keep fighting.",
	})
	awakeDCPerFailure = keys.Declare(&keys.Key{
		Name: "rules.awake.dc_per_failure", Label: "awake DC per failure",
		Min: -100, Max: 100, Signed: true, Default: "5",
		Help: "Added to that DC for each failure held.",
	})
	awakeRetry = keys.Declare(&keys.Key{
		Name: "rules.awake.retry", Label: "retry to wake", Kind: keys.Switch, Default: "false",
		Help: "Someone who passed out rolls that save again each turn.",
	})
	// LastStand is the key of how long someone fights on after their last failure.
	LastStand = keys.Declare(&keys.Key{
		Name: "rules.awake.last_stand", Label: "minutes of last stand",
		Kind: keys.Dice, Words: []string{"none"}, Default: "none",
		Help: "Under next_turn, the minutes that someone awake at the failure limit fights on before dying.",
		Also: []string{"blaze of glory", "final"},
	})
	wildShapeAllowed = keys.Declare(&keys.Key{
		Name: "rules.awake.wild_shape", Label: "Wild Shape while dying", Kind: keys.Switch, Default: "true",
		Help: "Someone awake and dying may take a wild shape.",
		Also: []string{"druid"},
	})
	awakeAttacks = keys.Declare(&keys.Key{
		Name: "rules.awake.attacks", Label: "attacks while down", CampaignOnly: true,
		Kind: keys.Word, Words: []string{"disadvantage", "normal", "none"}, Default: "disadvantage",
		Help: "In a campaign, how someone down but awake attacks.",
	})
	awakeProne = keys.Declare(&keys.Key{
		Name: "rules.awake.prone", Label: "prone while down", Kind: keys.Switch, Default: "false",
		CampaignOnly: true,
		Help:         "In a campaign, melee attacks on someone down but awake have advantage, and ranged ones disadvantage.",
	})
	// Dazed is the key that allows someone down but awake only one action of either kind.
	Dazed = keys.Declare(&keys.Key{
		Name: "rules.awake.dazed", Label: "dazed while down", Kind: keys.Switch, Default: "false", CampaignOnly: true,
		Help: "In a campaign, someone down but awake takes an action or a bonus action, and not both.",
	})
	awakeSpells = keys.Declare(&keys.Key{
		Name: "rules.awake.spells", Label: "highest spell while down", CampaignOnly: true,
		Min: 1, Max: 9, Words: []string{"any", "cantrips", "none"}, Default: "any",
		Help: "In a campaign, the highest level of spell that someone down but awake can cast.",
		Also: []string{"magic", "cast"},
	})
)

const (
	roundsPerMinute  = 10
	longestLastStand = 60 // minutes, which is longer than any fight
)

var (
	awakeDying = explain.Needs(explain.Not(awakeRule, "never"),
		"the dying are never awake").Since("rules.awake.rule is never")
	awakeDown = explain.Needs(explain.Either(awakeDying.Holds, hasZeroHPState),
		"nobody is awake while down").Since("rules.awake.rule is never")
	awakeSaves = explain.Needs(explain.Is(awakeRule, "con_save"),
		"no CON save keeps the dying awake").Since("rules.awake.rule is not con_save")
	shapeRule = explain.Needs(explain.Is(wildShapeAllowed, "true"),
		"the dying cannot take a wild shape").Since("rules.awake.wild_shape is false")
	shapesHeld = explain.Needs(explain.Not(situation.WildShapes, "0"),
		"the character has no Wild Shapes").Since("character.wild_shapes is 0")
)

var wakefulness = mechanic{
	keys: []*keys.Key{
		awakeRule, awakeDC, awakeDCPerFailure, awakeRetry, LastStand, wildShapeAllowed, awakeAttacks, awakeProne,
		Dazed, awakeSpells,
	},
	needs: needs{
		awakeDC:                  {awakeSaves},
		awakeDCPerFailure:        {awakeSaves},
		awakeAttacks:             {aCampaign, awakeDown},
		awakeProne:               {aCampaign, awakeDown},
		Dazed:                    {aCampaign, awakeDown},
		awakeSpells:              {aCampaign, awakeDown},
		awakeRetry:               {awakeSaves},
		LastStand:                {awakeDying, situation.AFight, lateTally},
		wildShapeAllowed:         {awakeDying, shapesHeld},
		situation.WildShapes:     {awakeDying, shapeRule},
		situation.WildShapeHits:  {awakeDying, shapeRule, shapesHeld, situation.Attacks},
		situation.HitChanceAwake: {awakeDown},
	},
	words: awakeInWords,
	readings: []explain.Reading{{
		Question: "Can someone who passed out roll again to keep fighting?",
		Answer:   "No.",
		Key:      awakeRetry,
		Applies:  explain.Both(awakeSaves.Holds, explain.Is(awakeRetry, "false")),
	}, {
		Question: "When is the save to keep fighting rolled?",
		Answer:   "Only after a death save. A fall, a blow or a fumble calls for none.",
		Applies:  awakeSaves.Holds,
	}, {
		Question: "Can a dying druid use Wild Shape?",
		Answer:   "Yes, as the author of vf5e now allows.",
		Key:      wildShapeAllowed,
		Applies:  explain.Both(awakeDying.Holds, shapeRule.Holds),
	}},
}

func awakeInWords(w *explain.Wording) {
	unlessOut := ""
	if anyEvent(thenUnconscious)(w.Values) {
		unlessOut = ", unless a rule here makes you pass out"
	}
	w.Say(explain.WhileDown, awakeRule, w.By(awakeRule, map[string]string{
		"never":         "While dying, you are unconscious.",
		"always":        "You stay awake while dying, and take your turns" + unlessOut + ".",
		"unless_behind": "You are awake, and take your turns, unless you have more failures than successes.",
		"con_save":      "You stay awake while dying, and take your turns, for as long as you pass your CON saves.",
	}))
	if !w.Is(awakeRule, "never") || !w.Is(zeroHPState, "false") {
		w.Say(explain.WhileDown, awakeAttacks, w.By(awakeAttacks, map[string]string{
			"disadvantage": "If awake, you attack with disadvantage.", "normal": "If awake, you attack as usual.",
			"none": "Even if awake, you cannot attack.",
		}))
		w.Say(explain.WhileDown, awakeProne, w.Unless(awakeProne, "false",
			"If awake, you are prone: melee attacks on you have advantage, and ranged ones disadvantage."))
		w.Say(explain.WhileDown, Dazed, w.Unless(Dazed, "false",
			"If awake, you take an action or a bonus action on your turn, and not both."))
		spells := "If awake, you can cast spells up to level " + w.Of(awakeSpells) + "."
		if !w.Varies(awakeSpells) && w.Values.Of(awakeSpells).Word() != "" {
			spells = w.By(awakeSpells, map[string]string{
				"cantrips": "If awake, you can cast only cantrips.", "none": "Even if awake, you cannot cast spells.",
			})
		}
		w.Say(explain.WhileDown, awakeSpells, spells)
		if w.Is(awakeText, "") {
			w.Say(explain.WhileDown, awakeText, "Even if awake, you lose concentration and take no reactions.")
		} else if !slices.ContainsFunc(Subjects(awakeText.Name), w.Varies) {
			w.Say(explain.WhileDown, awakeText, "Awake at 0 HP: ", w.Of(awakeText))
		}
	}
	if w.Is(awakeRule, "never") {
		return
	}
	w.Say(explain.WhileDown, wildShapeAllowed, w.Either(wildShapeAllowed,
		"A druid may use Wild Shape, which takes the hits and holds off the death saves until it or the fight ends.",
		"You cannot use Wild Shape."))
	if w.Is(awakeRule, "con_save") || w.Varies(awakeRule) {
		w.Say(explain.OnTurn, awakeDC, "Then, if still dying, make a CON save against DC ", w.Of(awakeDC),
			w.Unless(awakeDCPerFailure, "0", ", "+w.Plus(awakeDCPerFailure)+" for each failure that you hold"), ". ",
			w.Either(awakeRetry, "You are awake if you pass it, and unconscious if not.",
				"If you fail it you pass out, and do not roll it again."))
	}
	if !w.Is(resolve, "at_once") {
		w.Say(explain.OnMarks, LastStand, w.Unless(LastStand, "none",
			"If you are awake in a fight when your failures would kill you at the start of your turn, you make a "+
				"last stand. You fight on for "+w.Count(LastStand, "minute")+" or to the end of the fight, "+
				"beyond harm or help, and then die."))
	}
}

// awakeOnDying decides whether someone who starts dying is awake.
func (r *Rules) awakeOnDying(c *character) bool {
	switch r.Of(awakeRule).Word() {
	case "never":
		return false
	case "unless_behind":
		return c.Own.failures <= c.Own.successes
	default:
		return c.Awake || c.Status != seam.Stable
	}
}

func (r *Rules) highestSpell() int {
	switch r.Of(awakeSpells).Word() {
	case "any":
		return seam.AnySpell
	case "cantrips":
		return 0
	case "none":
		return -1
	default:
		return r.Int(awakeSpells)
	}
}

func setAwake(m *seam.Moment, c *character, awake bool) {
	if awake && !c.Awake {
		m.Say("Wakes up.")
	} else if !awake && c.Awake {
		m.Say("Passes out.")
	}
	c.Awake = awake
}

// keepFighting is the CON save to stay awake, after each death save.
func (r *Rules) keepFighting(m *seam.Moment, c *character) {
	if c.Status == seam.Dying && r.Is(awakeRule, "con_save") && (c.Awake || r.On(awakeRetry)) {
		dc := r.Int(awakeDC) + r.Int(awakeDCPerFailure)*int(c.Own.failures)
		setAwake(m, c, r.conSave(m, c, "CON save to keep fighting", dc))
	}
}

// lastStandOrDeath meets a character who starts a turn at the failure limit.
func (r *Rules) lastStandOrDeath(m *seam.Moment, c *character) {
	if !c.Awake || r.Is(LastStand, "none") || !m.FightOn {
		die(m, c, seam.BledOut)
		return
	}
	rounds := m.Roll("minutes of last stand", r.Of(LastStand).Dice(), func(minutes int) int {
		return m.WithinFight(min(max(1, minutes), longestLastStand) * roundsPerMinute)
	})
	c.Own, c.Potions = Record{lastStand: int16(rounds)}, 0 // nothing else matters any more
	m.Act()
	if m.Narrating() {
		length := phrase.Count(rounds, "round")
		if m.FightLeft == 0 {
			length += ", or to the end of the fight"
		}
		m.Sayf("A last stand begins. Nothing can save the character, who fights on for %s.", length)
	}
}

// EndRound counts down a last stand.
func (*Rules) EndRound(m *seam.Moment, c *character) {
	if c.Own.lastStand == 0 {
		return
	}
	c.Own.lastStand--
	if c.Own.lastStand == 0 {
		die(m, c, seam.LastStand)
	}
}

// EndFight cuts a last stand short.
func (*Rules) EndFight(m *seam.Moment, c *character) {
	if c.Own.lastStand > 0 {
		die(m, c, seam.LastStand)
	}
}
