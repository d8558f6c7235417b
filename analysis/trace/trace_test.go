package trace_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"deathsdoor/analysis/analysistest"
	"deathsdoor/analysis/trace"
	"deathsdoor/scenarios"
)

func TestTraceFindsAndReplays(t *testing.T) {
	s := analysistest.Load(t, "5e,severe-injury,vf5e", "medic.bonus=0")
	tell := func(s *scenarios.Scenario, r trace.Request) (*trace.Story, error) {
		return trace.Tell(t.Context(), s, r)
	}
	for find, has := range map[string]func(*trace.Story) bool{
		"Medic Error": func(q *trace.Story) bool { return q.Fate == "medic_error" },
		"wound.scar":  func(q *trace.Story) bool { return q.Wound == "scar" },
		"relapse": func(q *trace.Story) bool {
			return strings.Contains(strings.ToLower(fmt.Sprint(q.Parts)), "a relapse")
		},
	} {
		if story, err := tell(s, trace.Request{Find: find}); err != nil || !has(story) {
			t.Errorf("%s: %+v, %v", find, story, err)
		}
	}
	for _, find := range []string{"struck_down", "scar"} {
		if _, err := tell(analysistest.Load(t, "5e"), trace.Request{Find: find}); !errors.Is(err, trace.ErrCannotHappen) {
			t.Errorf("%s: %v", find, err)
		}
	}
	story, err := tell(s, trace.Request{Rolls: "1, 2, 9"})
	if err != nil || story.Fate != "bled_out" || story.Notes != nil {
		t.Errorf("%+v, %v", story, err)
	}
}
