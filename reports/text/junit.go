package text

import (
	"encoding/xml"
	"fmt"
	"io"

	"deathsdoor/analysis/gate"
)

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Failure *junitFailure `xml:"failure"`
}

type junitFailure struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// JUnit prints a check as JUnit XML: a suite for each scenario, with a case for its baseline and one
// for its expectations.
func JUnit(w io.Writer, verdicts []gate.Verdict) error {
	all := struct {
		XMLName  xml.Name     `xml:"testsuites"`
		Tests    int          `xml:"tests,attr"`
		Failures int          `xml:"failures,attr"`
		Suites   []junitSuite `xml:"testsuite"`
	}{}
	for _, v := range verdicts {
		suite := junitSuite{Name: v.Scenario}
		add := func(name string, findings []gate.Finding) {
			c := junitCase{Name: name, Class: v.Scenario}
			if len(findings) > 0 {
				var p page
				p.findings(findings)
				c.Failure = &junitFailure{headline(v), p.String()}
				suite.Failures++
			}
			suite.Cases, suite.Tests = append(suite.Cases, c), suite.Tests+1
		}
		expectations, changes := split(v)
		if v.Compared || v.Updated {
			add("baseline", changes)
		}
		if v.Expectations > 0 {
			add("expectations", expectations)
		}
		all.Suites, all.Tests, all.Failures = append(all.Suites, suite), all.Tests+suite.Tests, all.Failures+suite.Failures
	}
	text, err := xml.MarshalIndent(all, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	}
	return err
}
