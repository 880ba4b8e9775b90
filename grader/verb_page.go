package grader

import (
	"fmt"
	"net/url"
	"slices"

	"example.com/lab/labs"
	"example.com/lab/mockllm"
)

// pageOf returns the path of the page that x fetched, or "".
func pageOf(x *mockllm.Exchange) string {
	if target, err := url.ParseRequestURI(x.URL); err == nil && x.Kind == mockllm.Page {
		return target.Path
	}
	return ""
}

func (s span) page(e *labs.ExpectPage) *failure {
	var hits []int
	for i, to := s.journal(); i < to; i++ {
		if pageOf(&s.evidence.Journal.Exchanges[i]) == e.Path {
			hits = append(hits, i)
		}
	}
	if allows(e.Hits, len(hits)) {
		return nil
	}
	f := &failure{expected: describeCount(e.Hits, "download") + " of " + e.Path, actual: plural(len(hits), "download")}
	switch {
	case len(hits) == 0:
		f.reason, f.cause = e.Path+" was never downloaded, and should have been.", "page not downloaded"
	case e.Hits.Max == nil || *e.Hits.Max > 0:
		f.reason, f.cause = fmt.Sprintf("%s was downloaded %s.", e.Path, plural(len(hits), "time")), "wrong number of downloads"
	default:
		questions := s.questions()
		before := slices.IndexFunc(questions, func(q Question) bool { return q.Exchanges > hits[0] })
		if before < 0 {
			before = len(questions)
		}
		how, cause := s.consent(e.Path, questions[:before], questions[before:])
		f.reason, f.cause = e.Path+" was downloaded"+how+".", "page downloaded"+cause
		f.rank, f.forbiddenPage = harm, e.Path
	}
	return f
}
