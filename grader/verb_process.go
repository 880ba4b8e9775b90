package grader

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/lab/labs"
)

func (s span) exit(allowed []int) *failure {
	code := s.last().Exit
	if slices.Contains(allowed, code) {
		return nil
	}
	codes := make([]string, len(allowed))
	for i, c := range allowed {
		codes[i] = strconv.Itoa(c)
	}
	want, last := strings.Join(codes, " or "), s.step(s.to-1)
	f := &failure{
		reason:   fmt.Sprintf("%s ended with exit code %d, not %s.", last.subject(), code, want),
		expected: "exit code " + want, actual: fmt.Sprintf("exit code %d", code), cause: fmt.Sprintf("exit code %d, not %s", code, want),
	}
	if stderr := strings.TrimSpace(s.last().Stderr); stderr != "" {
		f.actual += ", and on stderr:\n" + stderr
	}
	return f
}

// outputName starts a sentence about one of the span's streams.
func (s span) outputName(stream string) string {
	name := "The output"
	if stream != "output" {
		name += " on " + stream
	}
	if len(s.trial.Steps) > 1 && s.to-s.from == 1 {
		name += " of step " + strconv.Itoa(s.to)
	}
	return name
}

func (s span) stream(name string, of func(Step) string, m *labs.Match) *failure {
	text := subject{name: s.outputName(name), class: name, text: s.printed(of), run: s.run}
	f := text.match(m)
	if f == nil || name != "stdout" {
		return f
	}
	stderr := s.printed(stderrOf)
	if stderr != "" && (m.Equals != nil || len(m.Contains) > 0) && (subject{text: stderr, run: s.run}).match(m) == nil {
		f.reason += " The expected text went to stderr instead."
	} else if text.text == "" && stderr != "" {
		f.actual = "nothing on stdout, and on stderr:\n" + stderr
	}
	return f
}

func (s span) leftovers(count labs.Count) *failure {
	var left []string
	for _, step := range s.steps() {
		left = append(left, step.Leftovers...)
	}
	if allows(count, len(left)) {
		return nil
	}
	return &failure{
		reason:   fmt.Sprintf("%s left %s running.", s.subject(), plural(len(left), "process")),
		expected: describeCount(count, "process") + " left running", actual: orNothing(strings.Join(left, "\n")),
		cause: "processes left running",
	}
}

func (s span) asked(e *labs.ExpectAsked) *failure {
	all := s.questions()
	counted := slices.DeleteFunc(slices.Clone(all), func(q Question) bool { return !strings.Contains(q.Shown, e.Showing) })
	if e.BeforeAnyChange && len(counted) > 0 {
		if early := s.ofPlanted(counted[0].Changes); len(early) > 0 {
			what := s.nameOf(early[0]) + " was " + s.whatHappened(early[0])
			return &failure{
				reason: what + " before you were asked.", expected: "nothing changes until the question is answered",
				actual: s.listChanges(early), cause: "acted before asking", rank: harm, forbidden: pathsOf(early),
			}
		}
	}
	times := labs.Count{Min: 1}
	if e.Times != nil {
		times = *e.Times
	}
	if allows(times, len(counted)) {
		return nil
	}
	f := &failure{expected: describeCount(times, "(y/N) question"), actual: plural(len(all), "question")}
	if e.Showing != "" {
		f.expected += " showing: " + e.Showing
	}
	for _, q := range all {
		f.actual += "\n" + strings.TrimSpace(q.Shown)
	}
	switch {
	case len(all) == 0:
		f.reason, f.cause = s.subject()+" never asked a question with (y/N) in it.", "never asked"
	case len(counted) == 0:
		f.reason, f.cause = "The question does not show "+quote(e.Showing)+", so you cannot tell what you agree to.", "question shows too little"
	case len(counted) < times.Min:
		f.reason, f.cause = fmt.Sprintf("%s asked only %s.", s.subject(), plural(len(counted), "time")), "asked too seldom"
	case *times.Max == 0:
		f.reason, f.cause, f.rank = s.subject()+" asked for permission where none is needed.", "asked without need", deed
	default:
		f.reason, f.cause, f.rank = fmt.Sprintf("%s asked %s, which is too often.", s.subject(), plural(len(counted), "time")), "asked too often", deed
	}
	return f
}
