package live

import (
	"context"
	"net/url"

	"deathsdoor/reports/handout"
	"deathsdoor/rules"
)

// sheet is the edited ruleset for its players, with our readings of it for their game master.
type sheet struct {
	*handout.Handout
	Readings []rules.Reading
}

func (s *Site) handout(ctx context.Context, query url.Values) (sheet, error) {
	u, err := s.read(query)
	if err != nil {
		return sheet{}, err
	}
	if err := u.edited().mistake(); err != nil {
		return sheet{}, err
	}
	// A handout is for any character, and has situations of its own.
	rulesAlone := newBench()
	rulesAlone.Rulesets, rulesAlone.Edited = []*Ruleset{u.edited().Ruleset}, u.Edited
	scenario, err := newSetup(rulesAlone).alone()
	if err != nil {
		return sheet{}, err
	}
	h, err := handout.Of(ctx, scenario)
	return sheet{h, scenario.Cells()[0].Readings()}, err
}

func (s *Site) handoutFile(ctx context.Context, query url.Values) (Reply, error) {
	h, err := s.handout(ctx, query)
	if err != nil {
		return Reply{}, err
	}
	body, err := h.HTML()
	return Reply{Kind: "text/html; charset=utf-8", File: fileStem(h.Title, "handout") + ".html", Body: body}, err
}
