package design

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play/campaign"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/play/measure"
	"deathsdoor/scenarios"
)

// mostDaysSearched is shared among a scenario's cells. It takes some seconds.
const mostDaysSearched = 250_000

// notSeen reports a search that found nothing. It counts as [ErrCannotHappen], though it proves less.
type notSeen struct {
	sought    string
	campaigns int64
}

func (e notSeen) Error() string {
	return fmt.Sprintf("%s did not happen in %s of this scenario: it is very rare here, or cannot happen.",
		e.sought, phrase.Count(e.campaigns, "campaign"))
}

func (notSeen) Is(target error) bool { return target == ErrCannotHappen }

// traceCampaign tells the first day of a campaign or, when seeking, the first fight with what is sought.
func traceCampaign(ctx context.Context, s *scenarios.Scenario, seed uint64, request TraceRequest) (*Story, error) {
	if request.Rolls != "" {
		return nil, errors.New("--rolls is for one character's day: for a campaign, use --seed or --find")
	}
	if request.Find != "" {
		return seekInCampaigns(ctx, s, seed, request.Find)
	}
	c := s.Cells()[0]
	campaign, err := c.Campaign(ctx)
	if err != nil {
		return nil, analysis.Blame(c, err)
	}
	told, err := campaign.Tell(ctx, seed)
	if err != nil {
		return nil, analysis.Blame(c, err)
	}
	return campaignStory(c, told), nil
}

func campaignStory(c scenarios.Cell, told *campaign.Story) *Story {
	return &Story{Cell: c, Campaign: told, Notes: []string{plan.LeftOut}}
}

func seekInCampaigns(ctx context.Context, s *scenarios.Scenario, seed uint64, typed string) (*Story, error) {
	sought, known := soughtInCampaign(typed), seekableInCampaigns(s)
	if !slices.Contains(known, sought) {
		return nil, fmt.Errorf("--find: there is no fate or event %s here: %s",
			problem.Quote(typed), problem.Suggest(sought, known, "use "+phrase.Or(known)))
	}
	cells := slices.DeleteFunc(slices.Clone(s.Cells()), func(c scenarios.Cell) bool {
		return !slices.Contains(campaign.Seekable(c.Fates(), c.Wounds()), sought)
	})
	var searched int64
	for _, c := range cells {
		campaign, err := c.Campaign(ctx)
		if err != nil {
			return nil, analysis.Blame(c, err)
		}
		campaigns := int64(max(1, mostDaysSearched/len(cells)/campaign.Days))
		told, err := campaign.Find(ctx, seed, sought, campaigns)
		if err != nil {
			return nil, analysis.Blame(c, err)
		}
		if told != nil {
			return campaignStory(c, told), nil
		}
		searched += campaigns
	}
	return nil, notSeen{sought, searched}
}

// soughtInCampaign also takes the name of the measure that counts something, such as defeats or deaths.bled_out.
func soughtInCampaign(typed string) string {
	name := yamlfile.Name(typed)
	if _, part, ok := strings.Cut(name, "."); ok {
		return part
	}
	counted := measure.Table{measure.Deaths, measure.Defeats, measure.RepeatFalls, measure.Wounds}
	if counted.Find(name) != nil {
		return strings.TrimSuffix(name, "s")
	}
	return name
}

func seekableInCampaigns(s *scenarios.Scenario) []string {
	var names []string
	for _, c := range s.Cells() {
		for _, name := range campaign.Seekable(c.Fates(), c.Wounds()) {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}
