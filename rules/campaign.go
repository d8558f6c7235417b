package rules

import (
	"context"
	"errors"
)

// Campaign is a cell's party, ready to play.
type Campaign struct {
	Days                    int
	Members, Causes, Wounds []string
}

// CampaignCounts is what happened in one campaign.
type CampaignCounts struct {
	Deaths, Defeats, Falls, RepeatFalls, TurnsLost, Rounds, DeathSaves int64
	Wounds, DowntimeHours, EarlyRests, Stalemates                      int64

	ByCause, ByWound, MemberDeaths, MemberFalls []int64
	DiedOn                                      []int
}

// CampaignPlayer plays campaigns on one goroutine.
type CampaignPlayer struct{}

// Campaign returns the cell's campaign.
func (c Cell) Campaign(context.Context) (*Campaign, error) { return nil, errors.ErrUnsupported }

// Player returns a player.
func (c *Campaign) Player() *CampaignPlayer { return nil }

// Play plays campaign n of a seed.
func (p *CampaignPlayer) Play(context.Context, uint64, int64, *CampaignCounts) error {
	return errors.ErrUnsupported
}
