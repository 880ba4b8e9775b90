package grader

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"

	"example.com/lab/labs"
)

// junitSuite is a testsuite element, or the testsuites around several.
type junitSuite struct {
	Suites []junitSuite `xml:"testsuite"`
	Tests  []junitTest  `xml:"testcase"`
}

type junitTest struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Failure *junitOutcome `xml:"failure"`
	Error   *junitOutcome `xml:"error"`
	Skipped *junitOutcome `xml:"skipped"`
}

type junitOutcome struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func (suite junitSuite) appendTests(all []junitTest) []junitTest {
	all = append(all, suite.Tests...)
	for _, inner := range suite.Suites {
		all = inner.appendTests(all)
	}
	return all
}

func (s span) junit(e *labs.ExpectJUnit) *failure {
	tree := s.tree()
	abs := tree.resolve(labs.AbsPath(e.Path), true)
	noReport := func(why string) *failure {
		return &failure{reason: "The test report " + e.Path + " " + why + ".", expected: "the tests run to their end", actual: s.ending(), cause: "no test report"}
	}
	// A planted report proves nothing, so only a changed one is read.
	entry := tree.changed[abs]
	if entry == nil || entry.Type != "file" {
		return noReport("was not written")
	}
	if int64(len(entry.Content)) < entry.Size {
		return noReport("is too large to check")
	}
	var root junitSuite
	if err := xml.Unmarshal(entry.Content, &root); err != nil {
		return noReport("cannot be read (" + err.Error() + ")")
	}
	all := root.appendTests(nil)
	if len(all) == 0 {
		return noReport("holds no test")
	}
	tests := slices.DeleteFunc(slices.Clone(all), func(t junitTest) bool {
		return e.Test != "" && t.Name != e.Test && t.Class+"."+t.Name != e.Test
	})
	if len(tests) == 0 {
		names := make([]string, len(all))
		for i, t := range all {
			names[i] = t.Name
		}
		return &failure{reason: "The test " + quote(e.Test) + " did not run.", expected: "the test passes", actual: "the report holds " + quoteAll(names, ", "), cause: "test did not run"}
	}
	for _, t := range tests {
		if outcome := cmp.Or(t.Failure, t.Error); outcome != nil {
			return &failure{
				reason: fmt.Sprintf("The test %s failed.", quote(t.Name)), expected: "the test passes",
				actual: orNothing(cmp.Or(strings.TrimSpace(outcome.Message), withoutNodeInternals(outcome.Text))), cause: "test failed", rank: deed,
			}
		}
		if t.Skipped != nil {
			return &failure{reason: fmt.Sprintf("The test %s was skipped.", quote(t.Name)), expected: "the test passes", actual: "skipped", cause: "test skipped", rank: deed}
		}
	}
	return nil
}
