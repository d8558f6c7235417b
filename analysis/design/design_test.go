package design_test

import (
	"errors"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/analysis/design"
	"deathsdoor/scenarios"
)

func load(t *testing.T, rulesets string, set ...string) *scenarios.Scenario {
	t.Helper()
	s, err := scenarios.Load("", scenarios.Options{Rulesets: strings.Split(rulesets, ","), Set: set})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTraceFindsAndReplays(t *testing.T) {
	s := load(t, "5e,severe-injury,vf5e", "medic.bonus=0")
	trace := func(s *scenarios.Scenario, r design.TraceRequest) (*design.Story, error) {
		return design.Trace(t.Context(), s, r, analysis.Options{})
	}
	for find, has := range map[string]func(analysis.Sequence) bool{
		"Medic Error": func(q analysis.Sequence) bool { return q.Fate == "medic_error" },
		"wound.scar":  func(q analysis.Sequence) bool { return q.Wound == "scar" },
		"relapse":     func(q analysis.Sequence) bool { return q.Relapsed },
	} {
		if story, err := trace(s, design.TraceRequest{Find: find}); err != nil || !has(story.Sequence) {
			t.Errorf("%s: %+v, %v", find, story, err)
		}
	}
	for _, find := range []string{"struck_down", "scar"} {
		if _, err := trace(load(t, "5e"), design.TraceRequest{Find: find}); !errors.Is(err, design.ErrCannotHappen) {
			t.Errorf("%s: %v", find, err)
		}
	}
	story, err := trace(s, design.TraceRequest{Rolls: "1, 2, 9"})
	if err != nil || story.Sequence.Fate != "bled_out" || story.Notes != nil {
		t.Errorf("%+v, %v", story, err)
	}
}
