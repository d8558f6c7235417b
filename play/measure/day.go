package measure

import (
	"deathsdoor/play/day"
	"deathsdoor/rules/seam"
)

// FromDay says how a measure follows from a lone day. The exact value and the estimate both use it.
type FromDay struct {
	// SurvivorsOnly takes the mean among those who are alive when the day ends.
	SurvivorsOnly bool
	// Outcome gives the value for one day, when it is given Part: the measure's place in its family.
	Outcome func(o day.Outcome, part int) int
	Part    int
	// Counter is what to take the mean of, if Outcome is nil.
	Counter int
	// Views are what a curve adds up.
	Views []int
}

// InDay returns how to work out a measure of the lone day.
func InDay(m *Measure) *FromDay { return &m.day }

// OfDay lists the measures of the lone day.
var OfDay = Table{
	Survival, Death, Fate, Relapse, Wounded, WoundRate, Wound, DeathSaves, TurnsActed, Exhaustion, Downtime,
}

// The measures of the lone day.
var (
	Survival = &Measure{
		Name: "survival", Unit: Share, Label: "survival", Quantity: "Chance of survival", Good: true,
		Question: "Who survives?",
		day:      FromDay{Outcome: func(o day.Outcome, _ int) int { return oneIf(o.Alive) }},
	}
	Death = &Measure{
		Name: "death", Unit: Share, Label: "death", Quantity: "Chance of death",
		Question: "Who dies?",
		day:      FromDay{Outcome: func(o day.Outcome, _ int) int { return oneIf(!o.Alive) }},
	}
	Fate = &Measure{
		Name: "fate.*", Unit: Share, Label: "fate: *", Quantity: "Chance of the fate “*”", parts: fateNames,
		Question: "How often is the end “*”?",
		day:      FromDay{Outcome: func(o day.Outcome, fate int) int { return oneIf(o.Fate == fate) }},
	}
	Relapse = &Measure{
		Name: "relapse", Unit: Share, Label: "relapse", Quantity: "Chance of relapse",
		Question: "Who starts dying again?",
		day:      FromDay{Outcome: func(o day.Outcome, _ int) int { return oneIf(o.Relapsed) }},
	}
	Wounded = &Measure{
		Name: "wounded", Unit: Share, Label: "alive and wounded", Quantity: "Chance of ending alive and wounded",
		AboutWounds: true, lack: lacksWounds,
		Question: "Of all who fall, how many live on wounded?",
		day:      FromDay{Outcome: func(o day.Outcome, _ int) int { return oneIf(o.Wound > 0) }},
	}
	WoundRate = &Measure{
		Name: "wound_rate", Unit: Share, Label: "wound rate among survivors",
		Quantity: "Share of survivors with a lingering wound", AboutWounds: true, lack: lacksWounds,
		Question: "How many survivors carry a wound away?",
		day:      FromDay{SurvivorsOnly: true, Outcome: Wounded.day.Outcome},
	}
	Wound = &Measure{
		Name: "wound.*", Unit: Share, Label: "wound: *", Quantity: "Chance of ending alive with the wound “*”",
		AboutWounds: true, lack: lacksWounds, parts: Cell.Wounds,
		Question: "Of all who fall, how many live on with “*”?",
		day:      FromDay{Outcome: func(o day.Outcome, wound int) int { return oneIf(o.Wound == wound+1) }},
	}
	DeathSaves = &Measure{
		Name: "death_saves", Unit: Count, Label: "death saves rolled", Quantity: "Mean death saves rolled",
		Question: "How many death saves does it take?",
		day:      FromDay{Counter: seam.DeathSaves},
	}
	TurnsActed = &Measure{
		Name: "turns_acted", Unit: Count, Label: "turns acted", Quantity: "Mean turns acted", Good: true,
		Question: "Who gets to act while down?",
		day:      FromDay{Counter: seam.TurnsActed},
	}
	Exhaustion = &Measure{
		Name: "exhaustion", Unit: Count, Label: "exhaustion among survivors", Quantity: "Mean exhaustion among survivors",
		Question: "How exhausted is a survivor?",
		day:      FromDay{SurvivorsOnly: true, Outcome: func(o day.Outcome, _ int) int { return o.Exhaustion }},
	}
	Downtime = &Measure{
		Name: "downtime_hours", Unit: Hours, Label: "hours of downtime among survivors",
		Quantity: "Mean hours of downtime among survivors", lack: lacksRecovery,
		Question: "How long until a survivor is back?",
		day:      FromDay{SurvivorsOnly: true, Counter: seam.Hours},
	}
)

// CurvesOfDay lists the curves of the lone day, which follow its first fall.
var CurvesOfDay = Table{Alive, Dying, Stable, Up, Awake}

// The curves of the lone day.
var (
	Alive  = dayCurve("alive", "alive", day.ViewDyingUnconscious, day.ViewDyingAwake, day.ViewStable, day.ViewUp)
	Dying  = dayCurve("dying", "dying", day.ViewDyingUnconscious, day.ViewDyingAwake)
	Stable = dayCurve("stable", "stable", day.ViewStable)
	Up     = dayCurve("up", "up", day.ViewUp)
	Awake  = dayCurve("awake", "dying and awake", day.ViewDyingAwake)
)

func dayCurve(name, label string, views ...int) *Measure {
	return &Measure{
		Name: name, Unit: Share, Label: label, Quantity: "Chance of being " + label,
		Question: "Who is " + label + "?", day: FromDay{Views: views},
	}
}

func fateNames(c Cell) []string {
	var names []string
	for _, fate := range c.Fates() {
		names = append(names, fate.Name)
	}
	return names
}
