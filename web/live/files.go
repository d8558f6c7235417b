package live

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/scenarios"
)

// fileStem makes a name safe in a header, a shell and any file system.
func fileStem(name, otherwise string) string { return cmp.Or(phrase.Slug(name, 60), otherwise) }

func yamlReply(file, advice string, content yamlfile.Draft) Reply {
	return Reply{Kind: "application/yaml", File: file, Body: []byte("# " + advice + "\n" + content.String())}
}

// keptMark begins the last line of a downloaded scenario, which holds the page's address. A scenario has
// only what is shown and can be played, and the address has the rest.
const keptMark = "# Everything else on the page, for when this file is opened there: "

// scenarioFile gives every ruleset and the situation, and so every number on the page.
func (s *Site) scenarioFile(_ context.Context, query url.Values) (Reply, error) {
	u, err := s.read(query)
	if err != nil {
		return Reply{}, err
	}
	address := query.Get("address")
	if runs := runsIn(query); runs > 0 && runs != u.mostRuns() { // the page stopped early
		u.Runs = strconv.FormatInt(runs, 10)
		address += "&runs=" + u.Runs
	}
	reply := u.scenarioReply()
	reply.Body = fmt.Appendf(reply.Body, "\n%s%s\n", keptMark, strings.Join(strings.Fields(address), "+"))
	return reply, nil
}

// mostRuns returns the runs that a table's estimates come to, given the time. It is 0 if there are none.
func (u *setup) mostRuns() int64 {
	scenario, err := u.scenario(u.good())
	if err != nil || !u.Campaign {
		return 0
	}
	return min(scenario.Runs, u.runsWithin(mostFights, u.cellsPlayed()))
}

func (u *setup) scenarioReply() Reply {
	file := yamlfile.NewMap()
	if title, err := keys.ParseText(u.Title); err == nil && title.String() != "" {
		file.Set("title", yamlfile.Quoted(title.String()))
	}
	var rulesets []yamlfile.Draft
	for _, e := range u.contenders {
		if e.loaded != nil && e.isBuiltIn() {
			rulesets = append(rulesets, yamlfile.Plain(e.Name))
		} else if e.loaded != nil {
			rulesets = append(rulesets, withChanges(e.draft(e.label), changesOf(e.situation, "")))
		}
	}
	if rulesets != nil {
		file.Set("rulesets", yamlfile.ListOf(rulesets...))
	}
	file = withChanges(file, u.changes())
	if runs := u.mostRuns(); runs > 0 {
		file.Set("runs", yamlfile.Plain(strconv.FormatInt(runs, 10)))
	} else if u.Runs != "" {
		file.Set("runs", yamlfile.Plain(u.Runs))
	}
	if u.Seed != "" {
		file.Set("seed", yamlfile.Plain(u.Seed))
	}
	return yamlReply("scenario.yaml", "Open this in the page, or run it with `simulate run scenario.yaml`.", file)
}

func withChanges(file yamlfile.Draft, changes []scenarios.Change) yamlfile.Draft {
	for _, change := range changes {
		file.Set(change.Key.Name, keys.Draft(change.Key, change.Values...))
	}
	return file
}

// rulesetFile gives the edited ruleset alone. A built-in gets a new name, so that the two can be compared.
func (s *Site) rulesetFile(_ context.Context, query url.Values) (Reply, error) {
	u, err := s.read(query)
	if err != nil {
		return Reply{}, err
	}
	e := u.edited()
	if err := e.mistake(); err != nil {
		return Reply{}, err
	}
	name := e.label
	if e.isBuiltIn() {
		name = fileStem(e.Name, "ruleset") + "-tuned"
	}
	file := fileStem(name, "ruleset") + ".yaml"
	advice := "The rules alone, with no situation. Try them with `simulate odds --rulesets " + file + "`."
	return yamlReply(file, advice, e.draft(name)), nil
}
