package grader

import (
	"math"
	"slices"

	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
	"example.com/lab/mockllm/explain"
)

// Grade judges every check of the lab on the record. Titles and hints are in
// lang where the lab has them.
func Grade(lab *labs.Lab, record *Record, lang string) *Result {
	return New(lab, record, lang, nil).Result()
}

// Grader grades a record while it fills with evidence.
type Grader struct {
	lab      *labs.Lab
	record   *Record
	lang     string
	checks   []*checkGrader
	verdicts map[string]CheckResult
	// leftOut are the checks that lack a real model.
	leftOut []*labs.Check
	// skippedForModel are the ids of those that lack one, and do not count.
	skippedForModel []string
}

// New returns a Grader of the checks with these ids, or of all if there are
// none. What a check needs counts only if it is among them.
func New(lab *labs.Lab, record *Record, lang string, only []string) *Grader {
	gr := &Grader{lab: lab, record: record, lang: lang, verdicts: map[string]CheckResult{}}
	for i, check := range lab.Checks {
		if len(only) == 0 || slices.Contains(only, check.ID) {
			gr.checks = append(gr.checks, newCheckGrader(lab, &lab.Checks[i], record))
		}
	}
	return gr
}

// Advance returns the verdicts that the record allows now, and did not before.
func (gr *Grader) Advance() []CheckResult { return gr.advance(false) }

// advance needs one pass, since a check needs only earlier ones.
func (gr *Grader) advance(last bool) (decided []CheckResult) {
	for _, g := range gr.checks {
		if _, done := gr.verdicts[g.check.ID]; done {
			continue
		}
		ready, unmet := gr.needs(g.check)
		switch {
		case unmet != "":
			decided = append(decided, skipped(g.check, unmet, gr.lang))
		case ready && (last || g.advance()):
			decided = append(decided, g.withholdIfNotStarted(g.withholdIfCannotRun(g.final(gr.lang), gr.lang), gr.lang))
		default:
			continue
		}
		gr.verdicts[g.check.ID] = decided[len(decided)-1]
	}
	return decided
}

// needs reports whether all that a check needs is judged, and names the first
// of those that did not pass.
func (gr *Grader) needs(check *labs.Check) (ready bool, unmet string) {
	for _, need := range check.Needs {
		id, firstCase := labs.SplitNeed(need)
		i := slices.IndexFunc(gr.checks, func(g *checkGrader) bool { return g.check.ID == id })
		if i < 0 {
			continue
		}
		verdict, done := gr.verdicts[id]
		if !done {
			return false, ""
		}
		cases := gr.checks[i].judged
		enough := firstCase != "" && len(cases) > 0 && !cases[0].failed()
		if verdict.Status != Passed && !enough {
			return true, id
		}
	}
	return true, ""
}

// Result ends the grading. A check whose evidence is missing has the status Error.
func (gr *Grader) Result() *Result {
	gr.advance(true)
	checks := make([]CheckResult, len(gr.checks))
	for i, g := range gr.checks {
		checks[i] = gr.verdicts[g.check.ID]
	}
	result := summarize(gr.lab, gr.record, checks, gr.lang)
	if gr.record != nil {
		for _, note := range slices.Concat(gr.record.Start.notes(), gr.record.Packages.notes()) {
			result.AddNote(note)
		}
	}
	gr.explainLeftOut(result)
	journal := gr.visibleJournal()
	for _, note := range slices.Concat(explain.Mappings(journal), explain.Warnings(journal)) {
		result.AddNote(note)
	}
	return result
}

// visibleJournal joins the journals that the verdicts of the checks that are not hidden rest on.
func (gr *Grader) visibleJournal() (all mockllm.Journal) {
	for _, g := range gr.checks {
		for _, c := range g.judged {
			if !g.check.Hidden && !c.trial.Hidden {
				all.Exchanges = append(all.Exchanges, c.evidence.Journal.Exchanges...)
			}
		}
	}
	return all
}

// summarize totals the given checks, which may be only some of the lab's.
// One that is Error leaves the whole result without a score.
func summarize(lab *labs.Lab, record *Record, checks []CheckResult, lang string) *Result {
	result := &Result{Format: Format, Lab: lab.ID, Course: lab.Course, Title: lab.Title.In(lang), title: lab.Title, Status: Passed, Checks: checks}
	if record != nil {
		result.Seed, result.Engine, result.Model = record.Seed, record.Engine, record.Model
	}
	for _, check := range lab.Checks {
		if !slices.ContainsFunc(checks, func(c CheckResult) bool { return c.ID == check.ID }) {
			result.NotRun = append(result.NotRun, check.ID)
		}
	}
	result.Points, result.Core, result.Stretch = total(checks, ""), total(checks, labs.Core), total(checks, labs.Stretch)
	if slices.ContainsFunc(checks, func(c CheckResult) bool { return c.Tier == labs.Core && c.Status != Passed }) {
		result.Status = Failed
	}
	if i := slices.IndexFunc(checks, func(c CheckResult) bool { return c.Status == Error }); i >= 0 {
		why := checks[i].Messages.Reason.Or(checks[i].Reason)
		result.Error = msg.New("grader.check-error", "check", checks[i].ID, "why", why)
		if checks[i].Concealed {
			result.ConcealError()
		}
	} else if len(checks) == 0 {
		result.Checks, result.Error = []CheckResult{}, msg.New("grader.no-checks")
	}
	if !result.Error.IsZero() {
		result.Status, result.Score, result.Core.Score, result.Stretch.Score = Error, nil, nil, nil
	}
	return result
}

// NotGraded is the result when err, which is not the student's doing, kept
// the checks from being run. The record may be nil.
func NotGraded(lab *labs.Lab, record *Record, lang string, err error) *Result {
	checks := make([]CheckResult, len(lab.Checks))
	for i := range lab.Checks {
		checks[i] = ungraded(&lab.Checks[i], lang, msg.New("grader.not-graded"))
	}
	result := summarize(lab, record, checks, lang)
	result.Error = msg.From(err)
	return result
}

// total adds up the checks of one tier, or of all if tier is empty.
func total(checks []CheckResult, tier labs.Tier) Points {
	var score, maximum float64
	for _, c := range checks {
		if tier != "" && c.Tier != tier {
			continue
		}
		maximum += c.MaxScore
		if c.Score != nil {
			score += *c.Score
		}
	}
	return Points{Score: new(round(score)), MaxScore: round(maximum)}
}

// round keeps 0.1 and 0.2 points from making 0.30000000000000004.
func round(points float64) float64 { return math.Round(points*1e6) / 1e6 }
