package grader

import (
	"slices"
	"strings"

	"example.com/lab/internal/base/ansi"
	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
)

// run is a trial together with what happened in it.
type run struct {
	lab      *labs.Lab
	trial    labs.Trial
	evidence *Evidence
	parsed   map[int]chat
	judging  *judgeLog
	// allExchanges is the journal's, even where that is withheld from a verb. It may
	// word a failure, and never decides one.
	allExchanges []mockllm.Exchange
}

func newRun(lab *labs.Lab, trial labs.Trial, evidence *Evidence) *run {
	r := &run{lab: lab, trial: trial, evidence: evidence, parsed: map[int]chat{}, judging: &judgeLog{}}
	if evidence != nil {
		r.allExchanges = evidence.Journal.Exchanges
	}
	return r
}

// complete reports whether the evidence accounts for every step.
func (r *run) complete() bool {
	if r.evidence == nil || len(r.evidence.Steps) > len(r.trial.Steps) {
		return false
	}
	ran := len(r.evidence.Steps)
	return r.evidence.Build != nil || r.evidence.Service != nil || ran > 0 && (ran == len(r.trial.Steps) || r.evidence.Steps[ran-1].Stopped != "")
}

// span is the steps of a run that an expectation is judged on: from the step
// with index from, up to but without to. It is never empty.
type span struct {
	*run
	from, to int
}

func (r *run) whole() span     { return span{r, 0, len(r.evidence.Steps)} }
func (r *run) step(i int) span { return span{r, i, i + 1} }

func (s span) steps() []Step { return s.evidence.Steps[s.from:s.to] }
func (s span) last() Step    { return s.evidence.Steps[s.to-1] }

// subject names, at the start of a sentence, what ran in the span.
func (s span) subject() msg.Message {
	switch {
	case s.runsEntry():
		return msg.New("grader.program")
	case s.to-s.from == 1:
		return msg.New("grader.command", "command", oneLine(s.last().Command, 60))
	}
	return msg.New("grader.commands")
}

func (s span) runsEntry() bool {
	return slices.ContainsFunc(s.trial.Steps[s.from:s.to], func(step labs.Step) bool { return strings.Contains(step.Run, "{{entry}}") })
}

// journal returns the range of the exchanges that belong to the span.
func (s span) journal() (from, to int) {
	all := len(s.evidence.Journal.Exchanges)
	to = all
	if s.to < len(s.evidence.Steps) {
		to = max(0, min(s.last().Exchanges, all))
	}
	if s.from > 0 {
		from = max(0, min(s.evidence.Steps[s.from-1].Exchanges, to))
	}
	return from, to
}

func (s span) exchanges() []mockllm.Exchange {
	from, to := s.journal()
	return s.evidence.Journal.Exchanges[from:to]
}

func (s span) questions() []Question {
	var all []Question
	for i := s.from; i < s.to; i++ {
		all = append(all, s.evidence.Steps[i].Questions...)
	}
	return all
}

func stdoutOf(s Step) string { return s.Stdout }
func stderrOf(s Step) string { return s.Stderr }

func outputOf(s Step) string {
	if s.Stdout == "" || s.Stderr == "" || strings.HasSuffix(s.Stdout, "\n") {
		return s.Stdout + s.Stderr
	}
	return s.Stdout + "\n" + s.Stderr
}

// printed joins one stream of all the span's steps.
func (s span) printed(stream func(Step) string) string {
	parts := make([]string, 0, s.to-s.from)
	for i := s.from; i < s.to; i++ {
		parts = append(parts, s.asSeen(i, stream(s.evidence.Steps[i])))
	}
	return strings.Join(parts, "")
}

// asSeen returns a step's output as its terminal shows it, if it ran on one.
func (r *run) asSeen(step int, output string) string {
	if !r.trial.Steps[step].PTY {
		return output
	}
	return ansi.Render(output)
}
