package measure

// OfCampaign lists the measures of a campaign.
var OfCampaign = Table{
	Deaths, DeathsBy, AnyDeath, PartySurvival, PartyDeath, Defeats, Falls, RepeatFalls, TurnsLost, Rounds,
	PartyDeathSaves, Wounds, WoundsBy, PartyDowntime, EarlyRests, MemberDeaths, MemberFalls,
}

// The measures of a campaign.
var (
	Deaths = &Measure{
		Name: "deaths", Unit: Count, Label: "deaths", Quantity: "Deaths a campaign",
	}
	DeathsBy = &Measure{
		Name: "deaths.*", Unit: Count, Label: "deaths: *", Quantity: "Deaths a campaign by the fate “*”",
	}
	AnyDeath = &Measure{
		Name: "any_death", Unit: Share, Label: "chance of any death", Quantity: "Chance of any death in a campaign",
	}
	PartySurvival = &Measure{
		Name: "survival", Unit: Share, Label: "survival of the first members",
		Quantity: "Share of the first members alive at the end", Good: true,
	}
	PartyDeath = &Measure{
		Name: "death", Unit: Share, Label: "death of the first members",
		Quantity: "Share of the first members dead by the end",
	}
	Defeats = &Measure{
		Name: "defeats", Unit: Count, Label: "defeats", Quantity: "Defeats a campaign",
	}
	Falls = &Measure{
		Name: "falls", Unit: Count, Label: "falls", Quantity: "Falls to 0 HP a campaign",
	}
	RepeatFalls = &Measure{
		Name: "repeat_falls", Unit: Count, Label: "repeat falls", Quantity: "Repeat falls a campaign",
	}
	TurnsLost = &Measure{
		Name: "turns_lost", Unit: Count, Label: "turns lost", Quantity: "Turns lost a campaign",
	}
	Rounds = &Measure{
		Name: "rounds", Unit: Count, Label: "rounds of fighting", Quantity: "Rounds of fighting a campaign",
	}
	PartyDeathSaves = &Measure{
		Name: "death_saves", Unit: Count, Label: "death saves rolled", Quantity: "Death saves rolled a campaign",
	}
	Wounds = &Measure{
		Name: "wounds", Unit: Count, Label: "lingering wounds", Quantity: "Lingering wounds a campaign",
		AboutWounds: true, lack: lacksWounds,
	}
	WoundsBy = &Measure{
		Name: "wounds.*", Unit: Count, Label: "wounds: *", Quantity: "Wounds a campaign of the kind “*”",
		AboutWounds: true, lack: lacksWounds,
	}
	PartyDowntime = &Measure{
		Name: "downtime_hours", Unit: Hours, Label: "hours of downtime", Quantity: "Hours of downtime a campaign",
		lack: lacksRecovery,
	}
	EarlyRests = &Measure{
		Name: "early_rests", Unit: Count, Label: "early long rests", Quantity: "Early long rests a campaign",
	}
	MemberDeaths = &Measure{
		Name: "member.*.deaths", Unit: Count, Label: "deaths of *", Quantity: "Deaths a campaign in the place of *",
	}
	MemberFalls = &Measure{
		Name: "member.*.falls", Unit: Count, Label: "falls of *", Quantity: "Falls a campaign in the place of *",
	}
)

// CurvesOfCampaign lists the curves of a campaign, which go by day.
var CurvesOfCampaign = Table{PartyAlive, NoDeath}

// The curves of a campaign.
var (
	PartyAlive = &Measure{
		Name: "alive", Unit: Share, Label: "first members alive", Quantity: "Share of the first members still alive",
		Good: true,
	}
	NoDeath = &Measure{
		Name: "no_death", Unit: Share, Label: "no death yet", Quantity: "Chance that nobody has died yet", Good: true,
	}
)
