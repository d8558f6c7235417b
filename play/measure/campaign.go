package measure

import (
	"math"

	"deathsdoor/play/campaign"
)

type counts = campaign.Counts

// FromCampaign says how a measure follows from what one campaign counted.
type FromCampaign struct {
	// Count gives its value, when it is given Part: its place in its family. A curve is given the day.
	Count func(c *campaign.Counts, part int) int64
	Part  int
	// OutOf, if set, divides every campaign's count: by the members for a share of the party, by the days for a
	// mean over them. It is above 0.
	OutOf func(c *campaign.Campaign) int64
}

// InCampaign returns how to work out a measure of a campaign.
func InCampaign(m *Measure) *FromCampaign { return &m.campaign }

// OfCampaign lists the measures of a campaign.
var OfCampaign = Table{
	Deaths, DeathsBy, AnyDeath, PartySurvival, PartyDeath, Defeats, Falls, RepeatFalls, TurnsLost, Rounds,
	PartyDeathSaves, Wounds, WoundsBy, PartyDowntime, EarlyRests,
	AnyFall, AnyDefeat, TPK, Retreats, Raised, Retired, PartyWounded, PartyWound, SatOut,
	FightsWithAFall, HPLeft, DamageTaken, DamageDealt,
	MemberDeaths, MemberFalls, MemberTurnsLost, MemberWounds, MemberDamageTaken,
	FightAnyFall, FightAnyDeath, FightDefeat, FightHPLeft, FightDeaths, FightFalls, FightRounds,
}

// The measures of deaths and defeats.
var (
	Deaths = &Measure{
		Name: "deaths", Unit: Count, Label: "deaths",
		Quantity: "Deaths a campaign",
		Question: "How many die in a campaign?",
		// A rule that forces long waits costs time, and may bring rests that make it look safer.
		companions: Table{EarlyRests, PartyDowntime},
		campaign:   FromCampaign{Count: func(c *counts, _ int) int64 { return c.All.Deaths }},
	}
	DeathsBy = &Measure{
		Name: "deaths.*", Unit: Count, Label: "deaths: *",
		Quantity: "Deaths a campaign by the fate “*”",
		parts:    func(c Cell) []string { return campaign.Causes(c.Fates()) },
		campaign: FromCampaign{Count: func(c *counts, cause int) int64 { return c.ByCause[cause] }},
	}
	AnyDeath = &Measure{
		Name: "any_death", Unit: Share, Label: "chance of any death",
		Quantity: "Chance of any death in a campaign",
		Question: "Will anyone die?",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return ifAny(c.All.Deaths) }},
	}
	PartySurvival = &Measure{
		Name: "survival", Unit: Share, Label: "survival of the first members",
		Quantity: "Share of the first members alive at the end",
		Question: "Who sees the end of the campaign?",
		Good:     true,
		campaign: outOf(members, func(c *counts, _ int) int64 { return aliveAfter(c, math.MaxInt) }),
	}
	PartyDeath = &Measure{
		Name: "death", Unit: Share, Label: "death of the first members",
		Quantity: "Share of the first members dead by the end",
		campaign: outOf(members, func(c *counts, _ int) int64 { return deadAfter(c, math.MaxInt) }),
	}
	Raised = &Measure{
		Name: "raised", Unit: Count, Label: "raised from the dead",
		Quantity: "Dead who are raised, a campaign",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.Raised }},
	}
	TPK = &Measure{
		Name: "tpk", Unit: Share, Label: "chance of a total party kill",
		Quantity: "Chance of a fight in which every member dies",
		Question: "Will the whole party die?",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return ifAny(c.TotalPartyKills) }},
	}
	Defeats = &Measure{
		Name: "defeats", Unit: Count, Label: "defeats",
		Quantity: "Defeats a campaign",
		Question: "How often is the party beaten?",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.All.Defeats }},
	}
	AnyDefeat = &Measure{
		Name: "any_defeat", Unit: Share, Label: "chance of any defeat",
		Quantity: "Chance of any defeat in a campaign",
		Question: "Will the party be beaten?",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return ifAny(c.All.Defeats) }},
	}
	Retreats = &Measure{
		Name: "retreats", Unit: Count, Label: "retreats",
		Quantity: "Retreats a campaign",
		Question: "How often does the party flee?",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.Retreats }},
	}
)

// The measures of falls, and of what they cost.
var (
	Falls = &Measure{
		Name: "falls", Unit: Count, Label: "falls",
		Quantity: "Falls to 0 HP a campaign",
		Question: "How often does someone drop?",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.All.Falls }},
	}
	AnyFall = &Measure{
		Name: "any_fall", Unit: Share, Label: "chance of any fall",
		Quantity: "Chance that anyone falls to 0 HP in a campaign",
		Question: "Will anyone drop?",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return ifAny(c.All.Falls) }},
	}
	FightsWithAFall = &Measure{
		Name: "fights_with_a_fall", Unit: Share, Label: "fights with a fall",
		Quantity: "Share of fights in which someone falls",
		Question: "In how many fights does someone drop?",
		campaign: outOf(fights, func(c *counts, _ int) int64 { return c.All.WithFall }),
	}
	RepeatFalls = &Measure{
		Name: "repeat_falls", Unit: Count, Label: "repeat falls",
		Quantity: "Repeat falls a campaign",
		Question: "How often does someone get up and drop again?",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.RepeatFalls }},
	}
	PartyDeathSaves = &Measure{
		Name: "death_saves", Unit: Count, Label: "death saves rolled",
		Quantity: "Death saves rolled a campaign",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.DeathSaves }},
	}
	TurnsLost = &Measure{
		Name: "turns_lost", Unit: Count, Label: "turns lost",
		Quantity: "Turns lost a campaign",
		Question: "How long do players sit out?",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.Party.TurnsLost }},
	}
	SatOut = &Measure{
		Name: "sat_out.*", Unit: Share, Label: "fights with over * turns sat out",
		Quantity: "Share of fights in which someone who lives loses over * turns",
		Question: "How often does a player sit out over * turns?",
		parts:    func(Cell) []string { return numbersTo(campaign.MostSatOut) },
		campaign: outOf(fights, func(c *counts, n int) int64 { return c.SatOut[n] }),
	}
	PartyDowntime = &Measure{
		Name: "downtime_hours", Unit: Hours, Label: "hours of downtime",
		Quantity: "Hours of downtime a campaign",
		Question: "How long does the party wait for its fallen?",
		lack:     lacksRecovery,
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.DowntimeHours }},
	}
	EarlyRests = &Measure{
		Name: "early_rests", Unit: Count, Label: "early long rests",
		Quantity: "Early long rests a campaign",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.EarlyRests }},
	}
)

// The measures of wounds.
var (
	Wounds = &Measure{
		Name: "wounds", Unit: Count, Label: "lingering wounds",
		Quantity:    "Lingering wounds a campaign",
		Question:    "How many wounds does a party collect?",
		AboutWounds: true, lack: lacksWounds,
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.Party.Wounds }},
	}
	WoundsBy = &Measure{
		Name: "wounds.*", Unit: Count, Label: "wounds: *",
		Quantity:    "Wounds a campaign of the kind “*”",
		AboutWounds: true, lack: lacksWounds, parts: Cell.Wounds,
		campaign: FromCampaign{Count: func(c *counts, wound int) int64 { return c.ByWound[wound] }},
	}
	PartyWounded = &Measure{
		Name: "wounded", Unit: Share, Label: "alive and wounded",
		Quantity:    "Share of the first members who end alive and wounded",
		Question:    "Who ends the campaign with a wound?",
		AboutWounds: true, lack: lacksWounds,
		campaign: outOf(members, func(c *counts, _ int) int64 { return int64(len(c.Members)) - withWound(c, 0) }),
	}
	PartyWound = &Measure{
		Name: "wound.*", Unit: Share, Label: "worst wound: *",
		Quantity:    "Share of the first members who end alive with “*” as their worst wound",
		AboutWounds: true, lack: lacksWounds, parts: Cell.Wounds,
		campaign: outOf(members, func(c *counts, wound int) int64 { return withWound(c, wound+1) }),
	}
	Retired = &Measure{
		Name: "retired", Unit: Count, Label: "retired for wounds",
		Quantity:    "Members who retire for their wounds, a campaign",
		AboutWounds: true, lack: lacksWounds,
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.Retired }},
	}
)

// The measures of the fighting itself.
var (
	Rounds = &Measure{
		Name: "rounds", Unit: Count, Label: "rounds of fighting",
		Quantity: "Rounds of fighting a campaign",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.All.Rounds }},
	}
	HPLeft = &Measure{
		Name: "hp_left", Unit: Share, Label: "HP left after a fight",
		Quantity: "The party's share of its HP as a fight ends",
		Good:     true,
		campaign: outOf(fineness, func(c *counts, _ int) int64 { return meanHPLeft(&c.All) }),
	}
	DamageTaken = &Measure{
		Name: "damage_taken", Unit: Count, Label: "damage taken",
		Quantity: "Damage that the party takes in a campaign",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.Party.DamageTaken }},
	}
	DamageDealt = &Measure{
		Name: "damage_dealt", Unit: Count, Label: "damage dealt",
		Quantity: "Damage that the party deals in a campaign",
		Good:     true,
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.DamageDealt }},
	}
)

// CurvesOfCampaign lists the curves of a campaign, which go by day.
var CurvesOfCampaign = Table{PartyAlive, NoDeath}

// The curves of a campaign.
var (
	PartyAlive = &Measure{
		Name: "alive", Unit: Share, Label: "first members alive",
		Quantity: "Share of the first members still alive",
		Question: "Who is still alive, day by day?",
		Good:     true,
		campaign: outOf(members, func(c *counts, day int) int64 { return aliveAfter(c, day) }),
	}
	NoDeath = &Measure{
		Name: "no_death", Unit: Share, Label: "no death yet",
		Quantity: "Chance that nobody has died yet",
		Question: "How long until the first death?",
		Good:     true,
		campaign: FromCampaign{Count: func(c *counts, day int) int64 { return int64(oneIf(!c.DeathBy(day))) }},
	}
)

func outOf(whole func(*campaign.Campaign) int64, count func(*counts, int) int64) FromCampaign {
	return FromCampaign{Count: count, OutOf: whole}
}

func members(c *campaign.Campaign) int64 { return int64(len(c.Members)) }
func fights(c *campaign.Campaign) int64  { return int64(c.Fights * c.Passes) }

// Tallies are whole numbers, so a share of HP is counted in so many parts.
const partsOfHP = 10_000

func fineness(*campaign.Campaign) int64 { return partsOfHP }

func meanHPLeft(f *campaign.FightCounts) int64 {
	return int64(math.Round(partsOfHP * f.HPLeft / float64(f.Played)))
}

func ifAny(n int64) int64 { return min(n, 1) }

// deadAfter returns how many of the first members have died by the end of a day.
func deadAfter(c *counts, day int) (dead int64) {
	for i := range c.Members {
		diedOn := c.Members[i].DiedOn
		dead += int64(oneIf(diedOn > 0 && diedOn <= day))
	}
	return dead
}

func aliveAfter(c *counts, day int) int64 { return int64(len(c.Members)) - deadAfter(c, day) }

// withWound returns how many of the first members end with that worst wound. The dead have none, which is 0.
func withWound(c *counts, wound int) (n int64) {
	for i := range c.Members {
		n += int64(oneIf(c.Members[i].WorstWound == wound))
	}
	return n
}
