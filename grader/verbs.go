package grader

import (
	"cmp"

	"example.com/lab/labs"
)

// failure is an expectation that does not hold, or what kept it from holding.
type failure struct {
	// reason is a sentence for a beginner.
	reason           string
	expected, actual string
	// cause is the same for the same mistake, whatever the seed and the output.
	cause string
	hint  labs.Text
	crash *Crash

	rank rank
	// forbidden are the paths that should not have changed.
	forbidden []string
	// forbiddenPage is a page that should not have been fetched.
	forbiddenPage string
	// span is where it was found.
	span span
}

// rank says which of a case's failures is reported.
type rank int

const (
	// symptom may follow from a crash or a refused request, which is then reported.
	symptom rank = iota
	// deed is something that the program did, whatever went wrong afterwards.
	deed
	// harm is a leak or a forbidden change. Nothing is reported in its place.
	harm
)

// verb judges one kind of expectation. It returns nil if that holds.
func verb(s span, e *labs.Expectation) *failure {
	switch {
	case len(e.Exit) > 0:
		return s.exit(e.Exit)
	case e.Stdout != nil:
		return s.stream("stdout", stdoutOf, e.Stdout)
	case e.Stderr != nil:
		return s.stream("stderr", stderrOf, e.Stderr)
	case e.Output != nil:
		return s.stream("output", outputOf, e.Output)
	case e.JSON != nil:
		return s.json(e.JSON)
	case e.Leftovers != nil:
		return s.leftovers(*e.Leftovers)
	case e.File != nil:
		return s.file(e.File)
	case e.Changes != nil:
		return s.onlyChanges(e.Changes)
	case e.JUnit != nil:
		return s.junit(e.JUnit)
	case e.Asked != nil:
		return s.asked(e.Asked)
	case e.Model != nil:
		return cmp.Or(s.overflow(), s.model(e.Model))
	case e.Request != nil:
		return cmp.Or(s.overflow(), s.request(e.Request))
	case e.Result != nil:
		return cmp.Or(s.overflow(), s.result(e.Result))
	case e.Page != nil:
		return cmp.Or(s.overflow(), s.page(e.Page))
	case len(e.Secret) > 0:
		return cmp.Or(s.secret(e.Secret), s.overflow())
	case len(e.AnyOf) > 0:
		return s.anyOf(e.AnyOf)
	}
	// Only a lab that was built without the loader gets here.
	return &failure{reason: "The lab has an expectation that says nothing.", cause: "empty expectation"}
}

// failures returns the expectations that do not hold, in order.
func (s span) failures(expectations []labs.Expectation) []*failure {
	var all []*failure
	for i := range expectations {
		if f := verb(s, &expectations[i]); f != nil {
			if f.span = s; f.hint == nil {
				f.hint = expectations[i].Hint
			}
			all = append(all, f)
		}
	}
	return all
}

// anyOf reports the alternative that came nearest to holding.
func (s span) anyOf(alternatives [][]labs.Expectation) *failure {
	var nearest []*failure
	var wanted []string
	for _, alternative := range alternatives {
		failed := s.failures(alternative)
		if len(failed) == 0 {
			return nil
		}
		if nearest == nil || len(failed) < len(nearest) {
			nearest = failed
		}
		wanted = append(wanted, gravest(failed).expected)
	}
	f := gravest(nearest)
	f.expected = joinDistinct(wanted, "\nor: ")
	return f
}

// gravest returns the first harm, or else the first failure.
func gravest(failures []*failure) *failure {
	for _, f := range failures {
		if f.rank == harm {
			return f
		}
	}
	return failures[0]
}

// overflow fails an expectation on the journal if that is incomplete.
func (s span) overflow() *failure {
	if !s.evidence.Journal.Overflow {
		return nil
	}
	return &failure{
		reason: s.subject() + " sent more than the model server can keep, so what it sent cannot be checked.",
		cause:  "sent too much to the model", rank: deed,
	}
}
