package grader

import (
	"fmt"
	"math"
	"slices"

	"example.com/lab/labs"
)

// Grade judges every check of the lab on the record. Titles and hints are in
// lang where the lab has them.
func Grade(lab *labs.Lab, record *Record, lang string) *Result {
	checks := make([]CheckResult, len(lab.Checks))
	passed := map[string]bool{}
	for i := range lab.Checks {
		check := &lab.Checks[i]
		if k := slices.IndexFunc(check.Needs, func(id string) bool { return !passed[id] }); k >= 0 {
			checks[i] = Skip(check, check.Needs[k], lang)
			continue
		}
		checks[i] = GradeCheck(lab, check, record, lang)
		passed[check.ID] = checks[i].Status == Passed
	}
	return Summarize(lab, record, checks, lang)
}

// GradeCheck judges one check, whatever it needs. The first case that does not
// pass decides. If the record lacks that case, the status is Error.
func GradeCheck(lab *labs.Lab, check *labs.Check, record *Record, lang string) CheckResult {
	switch {
	case record == nil || len(check.Cases) == 0:
		return ungraded(check, lang, "The check was not run.")
	case record.Format > Format:
		return ungraded(check, lang, fmt.Sprintf("The evidence has format %d, and this version of lab reads format %d. Update lab.", record.Format, Format))
	}
	result := newCheckResult(check, lang, Passed, check.Points)
	for i, trial := range lab.Trials(check, record.Seed) {
		r := newRun(lab, trial, record.Evidence[trial.Key])
		if !r.complete() {
			return ungraded(check, lang, "The check was not run to its end.")
		}
		verdict, all := r.judge()
		if verdict == nil {
			if i == 0 {
				result.Timeline = r.timeline(nil)
			}
			continue
		}
		result = newCheckResult(check, lang, Failed, 0)
		result.Reason, result.Cause, result.Crash = oneLine(verdict.reason, maxReason), verdict.cause, verdict.crash
		result.Expected, result.Actual = shorten(verdict.expected, maxDetail), shorten(verdict.actual, maxDetail)
		result.Hint = check.Hint.In(lang)
		if verdict.hint != nil {
			result.Hint = verdict.hint.In(lang)
		}
		if len(check.Cases) > 1 {
			result.Case = trial.Name
		}
		result.Timeline = r.timeline(all)
		break
	}
	return result
}

// Skip is the result of a check that was not run, because the check with the
// id failedNeed did not pass.
func Skip(check *labs.Check, failedNeed, lang string) CheckResult {
	result := newCheckResult(check, lang, Skipped, 0)
	result.Reason = fmt.Sprintf("Not run until the check %s passes.", failedNeed)
	result.Cause = "needs " + failedNeed
	return result
}

// Summarize totals the given checks, which may be only some of the lab's.
// One that is Error leaves the whole result without a score.
func Summarize(lab *labs.Lab, record *Record, checks []CheckResult, lang string) *Result {
	result := &Result{Format: Format, Lab: lab.ID, Title: lab.Title.In(lang), Status: Passed, Checks: checks}
	if record != nil {
		result.Seed, result.Engine = record.Seed, record.Engine
	}
	result.Points, result.Core, result.Stretch = total(checks, ""), total(checks, labs.Core), total(checks, labs.Stretch)
	if slices.ContainsFunc(checks, func(c CheckResult) bool { return c.Tier == labs.Core && c.Status != Passed }) {
		result.Status = Failed
	}
	if i := slices.IndexFunc(checks, func(c CheckResult) bool { return c.Status == Error }); i >= 0 {
		result.Error = fmt.Sprintf("check %s: %s", checks[i].ID, checks[i].Reason)
	} else if len(checks) == 0 {
		result.Checks, result.Error = []CheckResult{}, "no check was run"
	}
	if result.Error != "" {
		result.Status, result.Score, result.Core.Score, result.Stretch.Score = Error, nil, nil, nil
	}
	return result
}

// NotGraded is the result when err, which is not the student's doing, kept
// the checks from being run. The record may be nil.
func NotGraded(lab *labs.Lab, record *Record, lang string, err error) *Result {
	checks := make([]CheckResult, len(lab.Checks))
	for i := range lab.Checks {
		checks[i] = ungraded(&lab.Checks[i], lang, "The check was not graded.")
	}
	result := Summarize(lab, record, checks, lang)
	result.Error = err.Error()
	return result
}

// ForStudent returns a copy in which a hidden check shows only its id, tier,
// status and points.
func (r *Result) ForStudent() *Result {
	out := *r
	out.Checks = slices.Clone(r.Checks)
	for i, c := range out.Checks {
		if !c.Hidden {
			continue
		}
		out.Checks[i] = CheckResult{ID: c.ID, Title: "Hidden check", Tier: c.Tier, Hidden: true, Status: c.Status, Points: c.Points}
		if c.Status != Passed {
			out.Checks[i].Reason = "The details of a hidden check are not shown."
		}
	}
	return &out
}

func newCheckResult(check *labs.Check, lang string, status Status, score float64) CheckResult {
	return CheckResult{
		ID: check.ID, Title: check.Title.In(lang), Tier: check.Tier, Hidden: check.Hidden,
		Status: status, Points: Points{Score: &score, MaxScore: check.Points},
	}
}

func ungraded(check *labs.Check, lang, reason string) CheckResult {
	result := newCheckResult(check, lang, Error, 0)
	result.Score, result.Reason = nil, reason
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
	// Without rounding, 0.1 and 0.2 points would make 0.30000000000000004.
	round := func(x float64) float64 { return math.Round(x*1e6) / 1e6 }
	return Points{Score: new(round(score)), MaxScore: round(maximum)}
}
