// Package junit prints a check as JUnit XML, which CI services show as test results.
package junit

import (
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"

	"deathsdoor/analysis/gate"
	"deathsdoor/reports/checks"
	"deathsdoor/reports/printing"
)

// junitCounts holds the counts that the schema of Jenkins xUnit requires of a suite, and allows on the whole.
type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
}

func (n *junitCounts) add(c junitCase) {
	n.Tests++
	switch {
	case c.Failure != nil:
		n.Failures++
	case c.Error != nil:
		n.Errors++
	}
}

type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Skipped int         `xml:"skipped,attr,omitempty"`
	Cases   []junitCase `xml:"testcase"`
	Notes   string      `xml:"system-out,omitempty"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Failure *junitMessage `xml:"failure"`
	Error   *junitMessage `xml:"error"`
	Skipped *junitMessage `xml:"skipped"`
	Notes   string        `xml:"system-out,omitempty"`
}

type junitMessage struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// Write prints a check as JUnit XML: a suite for each scenario, with a case for its baseline, one for
// each expectation that has a name, and one for the other expectations.
func Write(w io.Writer, verdicts []gate.Verdict) error {
	var all junitSuites
	for _, v := range verdicts {
		suite := junitSuite{Name: v.Scenario, Cases: junitCases(v), Notes: strings.Join(v.Notes, "\n")}
		for i, c := range suite.Cases {
			suite.Cases[i].Class = v.Scenario
			suite.add(c)
			all.add(c)
			if c.Skipped != nil {
				suite.Skipped++
			}
		}
		all.Suites = append(all.Suites, suite)
	}
	text, err := xml.MarshalIndent(all, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	}
	return err
}

func junitCases(v gate.Verdict) []junitCase {
	if v.Err != nil {
		return []junitCase{{Name: "scenario", Error: &junitMessage{checks.Headline(v), v.Err.Error()}}}
	}
	cases := []junitCase{baselineCase(v)}
	for _, e := range v.Named {
		c := expectationCase(v, func(f gate.Finding) bool { return f.Place == e.Place.String() })
		c.Name, c.Notes = e.Name, strings.TrimSpace(e.Reason+"\n"+c.Notes)
		if c.Failure != nil && e.Reason != "" {
			c.Failure.Message = e.Reason
		}
		cases = append(cases, c)
	}
	if v.Expectations > len(v.Named) {
		cases = append(cases, expectationCase(v, func(f gate.Finding) bool { return f.Name == "" }))
	}
	return cases
}

func baselineCase(v gate.Verdict) junitCase {
	_, changes := checks.Split(v)
	var p printing.Page
	checks.PrintChanges(&p, slices.Concat(changes, v.Accepted))
	switch {
	case len(changes) > 0:
		p.Paragraph(v.Notes...) // a CI service shows the failure's text, and seldom the suite's
		return junitCase{Name: "baseline", Failure: &junitMessage{checks.Headline(v), p.String()}}
	case !v.Compared && !v.Updated:
		return junitCase{Name: "baseline", Skipped: &junitMessage{Message: "no baseline: there is no " + v.Baseline}}
	default:
		return junitCase{Name: "baseline", Notes: p.String()}
	}
}

// expectationCase judges the expectations whose findings pass a test.
func expectationCase(v gate.Verdict, wanted func(f gate.Finding) bool) junitCase {
	only := func(findings []gate.Finding) []gate.Finding {
		return slices.DeleteFunc(slices.Clone(findings), func(f gate.Finding) bool { return !wanted(f) })
	}
	broken, _ := checks.Split(v)
	var failure, notes printing.Page
	checks.PrintExpectations(&failure, only(broken))
	checks.PrintClose(&notes, only(v.Close))
	c := junitCase{Name: "expectations", Notes: notes.String()}
	if failure.Len() > 0 {
		c.Failure = &junitMessage{checks.Headline(v), failure.String()}
	}
	return c
}
