package main

import (
	"fmt"
	"regexp"
	"strings"
)

// correction changes a monster's text before it is read.
type correction struct {
	edition int
	monster string
	from    string // a regular expression
	to      string
}

var corrections = []correction{}

func correct(document string, edition int) (string, error) {
	for _, c := range corrections {
		if c.edition != edition {
			continue
		}
		start := strings.LastIndex(document, "# "+c.monster+"\n")
		if start < 0 {
			return "", fmt.Errorf("there is no %s (%d) to correct", c.monster, edition)
		}
		block, _, _ := strings.Cut(document[start:], "\n## ")
		at := regexp.MustCompile(c.from).FindStringIndex(block)
		if at == nil {
			return "", fmt.Errorf("%s (%d) has no %s to correct", c.monster, edition, c.from)
		}
		document = document[:start+at[0]] + c.to + document[start+at[1]:]
	}
	return document, nil
}
