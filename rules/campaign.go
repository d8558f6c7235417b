package rules

import (
	"context"
	"errors"
	"fmt"
	"maps"

	"deathsdoor/internal/dice"
	"deathsdoor/play/campaign"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/play/day"
	"deathsdoor/rules/situation"
	"deathsdoor/sim"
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
func (c Cell) IsCampaign() bool { return plan.IsCampaign(c.Set) }

// Campaign prepares the cell's campaign.
func (c Cell) Campaign(ctx context.Context) (*Campaign, error) {
	planned, err := plan.Of(c.Set)
	if err != nil {
		return nil, err
	}
	for i := range planned.Party {
		if err := c.checkFallEnds(ctx, &planned.Party[i]); err != nil {
			return nil, err
		}
	}
	referee := func(m *plan.Member) campaign.Referee { return c.book().referee(c.ofMember(m)) }
	return campaign.New(planned, c.Set, campaign.Ruleset{Fates: c.Fates(), Wounds: c.Wounds(), Referee: referee}), nil
}

// SeekableInCampaign returns what [Campaign.Find] can seek in the cell's campaign.
func (c Cell) SeekableInCampaign() []string { return campaign.Seekable(c.Fates(), c.Wounds()) }

// ofMember returns the cell with one member as its character.
func (c Cell) ofMember(m *plan.Member) Cell {
	set := maps.Clone(c.Set)
	maps.Copy(set, m.Character())
	return Cell{c.Ruleset, set}
}

// checkFallEnds refuses rules under which a member who is left alone could lie dying or resting for ever.
// Rules too big to check at once are left to the limit on an aftermath.
func (c Cell) checkFallEnds(ctx context.Context, m *plan.Member) error {
	const mostStates = 20_000
	member := c.ofMember(m)
	alone := day.SituationOf(member.Value)
	alone.Medic = day.Ally{}
	alone.Overkill = dice.Constant(max(0, member.Value(situation.CON.Name).Int()) + 1) // enough to start dying
	_, err := c.book().day(alone, member).Compile(ctx, sim.CompileOptions{MaxStates: mostStates})
	_, tooBig := errors.AsType[*sim.TooBigError](err)
	if tooBig || err == nil {
		return nil
	}
	return fmt.Errorf("for %s, with no help: %w", m.Name, err)
}

func (k keyed) referee(c Cell) campaign.Referee {
	return campaign.NewReferee(k.rules(c), c.Value)
}

func (s scripted) referee(c Cell) campaign.Referee {
	return campaign.NewReferee(s.Ruleset(c.Value), c.Value)
}
