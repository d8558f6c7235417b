package measure

import (
	"strconv"

	"deathsdoor/play/campaign"
	"deathsdoor/play/campaign/plan"
)

// The measures of each place in the party.
var (
	MemberDeaths = &Measure{
		Name: "member.*.deaths", Unit: Count, Label: "deaths of *",
		Quantity: "Deaths a campaign in the place of *",
		parts:    memberNames,
		campaign: FromCampaign{Count: func(c *counts, place int) int64 { return c.Members[place].Deaths }},
	}
	MemberFalls = &Measure{
		Name: "member.*.falls", Unit: Count, Label: "falls of *",
		Quantity: "Falls a campaign in the place of *",
		parts:    memberNames,
		campaign: FromCampaign{Count: func(c *counts, place int) int64 { return c.Members[place].Falls }},
	}
	MemberTurnsLost = &Measure{
		Name: "member.*.turns_lost", Unit: Count, Label: "turns lost by *",
		Quantity: "Turns lost a campaign in the place of *",
		parts:    memberNames,
		campaign: FromCampaign{Count: func(c *counts, place int) int64 { return c.Members[place].TurnsLost }},
	}
	MemberWounds = &Measure{
		Name: "member.*.wounds", Unit: Count, Label: "wounds of *",
		Quantity: "Lingering wounds a campaign in the place of *",
		parts:    memberNames, AboutWounds: true, lack: lacksWounds,
		campaign: FromCampaign{Count: func(c *counts, place int) int64 { return c.Members[place].Wounds }},
	}
	MemberDamageTaken = &Measure{
		Name: "member.*.damage_taken", Unit: Count, Label: "damage taken by *",
		Quantity: "Damage taken a campaign in the place of *",
		parts:    memberNames,
		campaign: FromCampaign{Count: func(c *counts, place int) int64 { return c.Members[place].DamageTaken }},
	}
)

// The measures of each fight of an adventure, or of the day as a mean over days.
var (
	FightAnyFall = &Measure{
		Name: "fight.*.any_fall", Unit: Share, Label: "chance of a fall in fight *",
		Quantity: "Chance that someone falls in fight *",
		parts:    fightNumbers,
		campaign: outOf(passes, func(c *counts, n int) int64 { return c.Fights[n].WithFall }),
	}
	FightAnyDeath = &Measure{
		Name: "fight.*.any_death", Unit: Share, Label: "chance of a death in fight *",
		Quantity: "Chance that someone dies in fight *",
		parts:    fightNumbers,
		campaign: outOf(passes, func(c *counts, n int) int64 { return c.Fights[n].WithDeath }),
	}
	FightDefeat = &Measure{
		Name: "fight.*.defeat", Unit: Share, Label: "chance of defeat in fight *",
		Quantity: "Chance of a defeat in fight *",
		parts:    fightNumbers,
		campaign: outOf(passes, func(c *counts, n int) int64 { return c.Fights[n].Defeats }),
	}
	FightDeaths = &Measure{
		Name: "fight.*.deaths", Unit: Count, Label: "deaths in fight *",
		Quantity: "Deaths in fight *",
		parts:    fightNumbers,
		campaign: outOf(passes, func(c *counts, n int) int64 { return c.Fights[n].Deaths }),
	}
	FightFalls = &Measure{
		Name: "fight.*.falls", Unit: Count, Label: "falls in fight *",
		Quantity: "Falls to 0 HP in fight *",
		parts:    fightNumbers,
		campaign: outOf(passes, func(c *counts, n int) int64 { return c.Fights[n].Falls }),
	}
	FightRounds = &Measure{
		Name: "fight.*.rounds", Unit: Count, Label: "rounds of fight *",
		Quantity: "Rounds of fight *",
		parts:    fightNumbers,
		campaign: outOf(passes, func(c *counts, n int) int64 { return c.Fights[n].Rounds }),
	}
	FightHPLeft = &Measure{
		Name: "fight.*.hp_left", Unit: Share, Label: "HP left after fight *",
		Quantity: "The party's share of its HP as fight * ends",
		parts:    fightNumbers, Good: true,
		campaign: outOf(fineness, func(c *counts, n int) int64 { return meanHPLeft(&c.Fights[n]) }),
	}
)

func passes(c *campaign.Campaign) int64 { return int64(c.Passes) }

func memberNames(c Cell) []string {
	return plan.MemberNames(c.Value(plan.Members.Name))
}

func fightNumbers(c Cell) []string {
	planned, err := c.Plan()
	if err != nil {
		return nil
	}
	return numbersTo(campaign.FightsOf(planned))
}

func numbersTo(last int) (numbers []string) {
	for n := 1; n <= last; n++ {
		numbers = append(numbers, strconv.Itoa(n))
	}
	return numbers
}
