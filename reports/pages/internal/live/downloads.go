package live

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"net/url"
	"strconv"
	"strings"

	"deathsdoor/internal/phrase"
)

const yamlKind = "application/yaml"

func (s *Site) chartFile(ctx context.Context, query url.Values) (Reply, error) {
	st, err := s.read(query)
	if err != nil {
		return Reply{}, err
	}
	b, err := s.solve(ctx, st)
	if err != nil {
		return Reply{}, err
	}
	c := b.chart(query.Get("chart"))
	if c == nil {
		return Reply{}, errors.New("the page has no such chart")
	}
	out, write := Reply{Kind: "image/svg+xml", File: c.Name + ".svg"}, c.SVG
	if query.Get("format") == "png" {
		out, write = Reply{Kind: "image/png", File: c.Name + ".png"}, c.PNG
	}
	var image bytes.Buffer
	err = write(&image, wide)
	out.Body = image.Bytes()
	return out, err
}

// scenarioFile gives the picked rulesets over the map's grid, which holds every number on the page.
func (s *Site) scenarioFile(_ context.Context, query url.Values) (Reply, error) {
	st, err := s.read(query)
	if err != nil {
		return Reply{}, err
	}
	now, err := st.now(st.cells, st.grid())
	if err != nil {
		return Reply{}, err
	}
	return Reply{yamlKind, "scenario.yaml", []byte("# Run this with `simulate run scenario.yaml`.\n" + now.Text())}, nil
}

// rulesetFile gives the edited ruleset under a new name, so that it can be compared with the old.
func (s *Site) rulesetFile(_ context.Context, query url.Values) (Reply, error) {
	_, now, err := s.edited(query)
	if err != nil {
		return Reply{}, err
	}
	r := now.Rulesets()[0]
	name, restsOnFile := cmp.Or(phrase.Slug(r.Name, 60), "ruleset")+"-tuned", false
	text := r.File(name, now.Settings(r), func(string) string { restsOnFile = true; return "" })
	if restsOnFile { // a download lands where no path to the script holds, so it carries the script
		_, rest, _ := strings.Cut(r.Whole(now.Settings(r)), "\n")
		text = "name: " + strconv.Quote(name) + "\n" + rest
	}
	return Reply{yamlKind, name + ".yaml", []byte("# Try this with `simulate odds --rulesets " + name + ".yaml`.\n" + text)}, nil
}
