package measure

import (
	"math"

	"deathsdoor/play/campaign"
	"deathsdoor/play/campaign/plan"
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
	PartyDeathSaves, Wounds, WoundsBy, PartyDowntime, EarlyRests, MemberDeaths, MemberFalls,
}

// The measures of a campaign.
var (
	Deaths = &Measure{
		Name: "deaths", Unit: Count, Label: "deaths", Quantity: "Deaths a campaign",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.Deaths }},
		// A rule that forces long waits also hands out long rests, which makes it look safer.
		companions: Table{EarlyRests, PartyDowntime},
		Question:   "How many die in a campaign?",
	}
	DeathsBy = &Measure{
		Name: "deaths.*", Unit: Count, Label: "deaths: *", Quantity: "Deaths a campaign by the fate “*”",
		parts:    causeNames,
		campaign: FromCampaign{Count: func(c *counts, cause int) int64 { return c.ByCause[cause] }},
	}
	AnyDeath = &Measure{
		Name: "any_death", Unit: Share, Label: "chance of any death", Quantity: "Chance of any death in a campaign",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return int64(oneIf(c.Deaths > 0)) }},
		Question: "Will anyone die?",
	}
	PartySurvival = &Measure{
		Name: "survival", Unit: Share, Label: "survival of the first members",
		Quantity: "Share of the first members alive at the end", Good: true,
		campaign: FromCampaign{OutOf: members, Count: func(c *counts, _ int) int64 { return aliveAfter(c, math.MaxInt) }},
		Question: "Who sees the end of the campaign?",
	}
	PartyDeath = &Measure{
		Name: "death", Unit: Share, Label: "death of the first members",
		Quantity: "Share of the first members dead by the end",
		campaign: FromCampaign{OutOf: members, Count: func(c *counts, _ int) int64 { return deadAfter(c, math.MaxInt) }},
	}
	Defeats = &Measure{
		Name: "defeats", Unit: Count, Label: "defeats", Quantity: "Defeats a campaign",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.Defeats }},
		Question: "How often is the party beaten?",
	}
	Falls = &Measure{
		Name: "falls", Unit: Count, Label: "falls", Quantity: "Falls to 0 HP a campaign",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.Falls }},
		Question: "How often does someone drop?",
	}
	RepeatFalls = &Measure{
		Name: "repeat_falls", Unit: Count, Label: "repeat falls", Quantity: "Repeat falls a campaign",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.RepeatFalls }},
		Question: "How often does someone get up and drop again?",
	}
	TurnsLost = &Measure{
		Name: "turns_lost", Unit: Count, Label: "turns lost", Quantity: "Turns lost a campaign",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.TurnsLost }},
		Question: "How long do players sit out?",
	}
	Rounds = &Measure{
		Name: "rounds", Unit: Count, Label: "rounds of fighting", Quantity: "Rounds of fighting a campaign",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.Rounds }},
	}
	PartyDeathSaves = &Measure{
		Name: "death_saves", Unit: Count, Label: "death saves rolled", Quantity: "Death saves rolled a campaign",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.DeathSaves }},
	}
	Wounds = &Measure{
		Name: "wounds", Unit: Count, Label: "lingering wounds", Quantity: "Lingering wounds a campaign",
		AboutWounds: true, lack: lacksWounds,
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.Wounds }},
		Question: "How many wounds does a party collect?",
	}
	WoundsBy = &Measure{
		Name: "wounds.*", Unit: Count, Label: "wounds: *", Quantity: "Wounds a campaign of the kind “*”",
		AboutWounds: true, lack: lacksWounds,
		parts:    Cell.Wounds,
		campaign: FromCampaign{Count: func(c *counts, wound int) int64 { return c.ByWound[wound] }},
	}
	PartyDowntime = &Measure{
		Name: "downtime_hours", Unit: Hours, Label: "hours of downtime", Quantity: "Hours of downtime a campaign",
		lack:     lacksRecovery,
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.DowntimeHours }},
		Question: "How long does the party wait for its fallen?",
	}
	EarlyRests = &Measure{
		Name: "early_rests", Unit: Count, Label: "early long rests", Quantity: "Early long rests a campaign",
		campaign: FromCampaign{Count: func(c *counts, _ int) int64 { return c.EarlyRests }},
	}
	MemberDeaths = &Measure{
		Name: "member.*.deaths", Unit: Count, Label: "deaths of *", Quantity: "Deaths a campaign in the place of *",
		parts:    memberNames,
		campaign: FromCampaign{Count: func(c *counts, member int) int64 { return c.MemberDeaths[member] }},
	}
	MemberFalls = &Measure{
		Name: "member.*.falls", Unit: Count, Label: "falls of *", Quantity: "Falls a campaign in the place of *",
		parts:    memberNames,
		campaign: FromCampaign{Count: func(c *counts, member int) int64 { return c.MemberFalls[member] }},
	}
)

// CurvesOfCampaign lists the curves of a campaign, which go by day.
var CurvesOfCampaign = Table{PartyAlive, NoDeath}

// The curves of a campaign.
var (
	PartyAlive = &Measure{
		Name: "alive", Unit: Share, Label: "first members alive", Quantity: "Share of the first members still alive",
		Good:     true,
		campaign: FromCampaign{OutOf: members, Count: aliveAfter},
		Question: "Who is still alive, day by day?",
	}
	NoDeath = &Measure{
		Name: "no_death", Unit: Share, Label: "no death yet", Quantity: "Chance that nobody has died yet", Good: true,
		campaign: FromCampaign{Count: func(c *counts, day int) int64 { return int64(oneIf(deadAfter(c, day) == 0)) }},
		Question: "How long until the first death?",
	}
)

func members(c *campaign.Campaign) int64 { return int64(len(c.Members)) }

// deadAfter returns how many of the first members have died by the end of a day.
func deadAfter(c *counts, day int) (dead int64) {
	for _, diedOn := range c.DiedOn {
		dead += int64(oneIf(diedOn > 0 && diedOn <= day))
	}
	return dead
}

func aliveAfter(c *counts, day int) int64 { return int64(len(c.DiedOn)) - deadAfter(c, day) }

func causeNames(c Cell) []string {
	var names []string
	for _, fate := range c.Fates() {
		if !fate.Alive {
			names = append(names, fate.Name)
		}
	}
	return append(names, "defeat")
}

func memberNames(c Cell) []string {
	return plan.MemberNames(c.Value(plan.Members.Name))
}
