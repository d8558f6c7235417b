package rules

import (
	"context"
	"errors"
	"fmt"

	"deathsdoor/internal/adventure"
	"deathsdoor/internal/situation"
	"deathsdoor/rules/internal/campaign"
	"deathsdoor/rules/internal/day"
	"deathsdoor/rules/internal/explain"
	"deathsdoor/rules/internal/mechanics"
	"deathsdoor/sim"
	"deathsdoor/sim/dice"
)

type (
	// Campaign is a cell's campaign, ready to be played. It is safe for concurrent use.
	Campaign = campaign.Campaign
	// CampaignPlayer plays campaigns. Keep one for each goroutine, since it holds the tables that it compiles.
	CampaignPlayer = campaign.Player
	// CampaignCounts is what happened in one campaign.
	CampaignCounts = campaign.Counts
	// CampaignStory is a day of a campaign, or one fight of it, narrated.
	CampaignStory = campaign.Story
	// CampaignPart is a fight or a rest in a story.
	CampaignPart = campaign.Part
)

// IsCampaign reports whether the cell is a party's campaign, and not one character's day.
func (c Cell) IsCampaign() bool { return adventure.IsCampaign(c.Set) }

// Campaign prepares the cell's campaign.
func (c Cell) Campaign(ctx context.Context) (*Campaign, error) {
	plan, err := adventure.Of(c.Set)
	if err != nil {
		return nil, err
	}
	for i := range plan.Party {
		if err := c.checkFallEnds(ctx, &plan.Party[i]); err != nil {
			return nil, err
		}
	}
	referee := func(m *adventure.Member) campaign.Referee { return c.book().referee(c.valuesOf(m)) }
	return campaign.New(plan, c.Set, campaign.Ruleset{Fates: c.Fates(), Wounds: c.Wounds(), Referee: referee}), nil
}

// SeekableInCampaign returns what [Campaign.Find] can seek in the cell's campaign.
func (c Cell) SeekableInCampaign() []string { return campaign.Seekable(c.Fates(), c.Wounds()) }

// valuesOf returns the cell's values as they hold for one member.
func (c Cell) valuesOf(m *adventure.Member) explain.Values {
	character := m.Character()
	return func(key string) Value {
		if v, ok := character[key]; ok {
			return v
		}
		return c.Value(key)
	}
}

// checkFallEnds refuses rules under which a member who is left alone could lie dying or resting for ever.
// Rules too big to check at once are left to the limit on an aftermath.
func (c Cell) checkFallEnds(ctx context.Context, m *adventure.Member) error {
	const mostStates = 20_000
	values := c.valuesOf(m)
	alone := day.SituationOf(values)
	alone.Medic = day.Ally{}
	alone.Overkill = dice.Constant(max(0, values.Of(situation.CON).Int()) + 1) // enough to start dying
	_, err := c.book().day(alone, values).Compile(ctx, sim.CompileOptions{MaxStates: mostStates})
	if _, tooBig := errors.AsType[*sim.TooBigError](err); tooBig || err == nil {
		return nil
	}
	return fmt.Errorf("for %s, with no help: %w", m.Name, err)
}

func (keyed) referee(v explain.Values) campaign.Referee {
	return campaign.NewReferee(mechanics.New(v), v)
}

func (s scripted) referee(v explain.Values) campaign.Referee {
	return campaign.NewReferee(s.Ruleset(v), v)
}
