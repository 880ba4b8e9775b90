package runner

import (
	"slices"

	"example.com/lab/grader"
	"example.com/lab/labs"
)

// plan knows which cases of a job are still worth running. A check is judged
// after those that it needs, and ends at its first failed case.
type plan struct {
	lab    *labs.Lab
	job    Job
	record *grader.Record
	// items are in the lab's order, and queue in the order to start them.
	items, queue []*item
	byID         map[string]*item
	running      map[string]bool
}

type item struct {
	check  *labs.Check
	trials []labs.Trial
	// judged is how many leading cases had evidence at the last look.
	judged  int
	verdict *grader.CheckResult
}

func newPlan(lab *labs.Lab, job Job, record *grader.Record) (*plan, error) {
	for _, id := range job.Checks {
		if _, err := lab.Check(id); err != nil {
			return nil, err
		}
	}
	p := &plan{lab: lab, job: job, record: record, byID: map[string]*item{}, running: map[string]bool{}}
	var later []*item
	for i := range lab.Checks {
		check := &lab.Checks[i]
		if len(job.Checks) > 0 && !slices.Contains(job.Checks, check.ID) {
			continue
		}
		it := &item{check: check, trials: lab.Trials(check, job.Seed)}
		p.items, p.byID[check.ID] = append(p.items, it), it
		if slices.Contains(job.First, check.ID) {
			p.queue = append(p.queue, it)
		} else {
			later = append(later, it)
		}
		for _, trial := range it.trials {
			if job.Prior != nil && job.Prior.Evidence[trial.Key] != nil {
				record.Evidence[trial.Key] = job.Prior.Evidence[trial.Key]
			}
		}
	}
	p.queue = append(p.queue, later...)
	p.judge()
	return p, nil
}

func (p *plan) done() bool {
	return !slices.ContainsFunc(p.items, func(it *item) bool { return it.verdict == nil })
}

// remaining is the most cases that may yet run.
func (p *plan) remaining() int {
	keys := map[string]bool{}
	for _, it := range p.items {
		for _, trial := range it.trials {
			if it.verdict == nil && p.record.Evidence[trial.Key] == nil {
				keys[trial.Key] = true
			}
		}
	}
	return len(keys)
}

// next returns a case to start. Rather than leave a pair idle, it takes one
// whose needs are still running, and which may so turn out to be skipped.
func (p *plan) next() (labs.Trial, bool) {
	for _, early := range []bool{false, true} {
		for _, it := range p.queue {
			if ready, _ := p.needs(it); it.verdict != nil || !ready && (!early || !p.needsStarted(it)) {
				continue
			}
			if i := slices.IndexFunc(it.trials, p.unstarted); i >= 0 {
				return it.trials[i], true
			}
		}
	}
	return labs.Trial{}, false
}

func (p *plan) unstarted(trial labs.Trial) bool {
	return !p.running[trial.Key] && p.record.Evidence[trial.Key] == nil
}

func (p *plan) needsStarted(it *item) bool {
	return !slices.ContainsFunc(it.check.Needs, func(id string) bool {
		return p.byID[id] != nil && slices.ContainsFunc(p.byID[id].trials, p.unstarted)
	})
}

// needs reports whether all that a check needs is judged, and names the first
// of those that did not pass.
func (p *plan) needs(it *item) (ready bool, unmet string) {
	for _, id := range it.check.Needs {
		switch need := p.byID[id]; {
		case need == nil:
		case need.verdict == nil:
			return false, ""
		case need.verdict.Status != grader.Passed:
			return true, id
		}
	}
	return true, ""
}

func (p *plan) started(key string) { p.running[key] = true }

func (p *plan) add(key string, evidence *grader.Evidence) {
	p.record.Evidence[key] = evidence
	p.judge()
}

// judge gives every verdict that the evidence allows. One pass is enough,
// since a check needs only earlier ones.
func (p *plan) judge() {
	for _, it := range p.items {
		if it.verdict != nil {
			continue
		}
		if it.verdict = p.verdict(it); it.verdict != nil && p.job.OnCheck != nil {
			p.job.OnCheck(*it.verdict)
		}
	}
}

func (p *plan) verdict(it *item) *grader.CheckResult {
	ready, unmet := p.needs(it)
	if !ready {
		return nil
	}
	if unmet != "" {
		return new(grader.Skip(it.check, unmet, p.job.Lang))
	}
	before := it.judged
	for it.judged < len(it.trials) && p.record.Evidence[it.trials[it.judged].Key] != nil {
		it.judged++
	}
	if it.judged == before {
		return nil
	}
	verdict := grader.GradeCheck(p.lab, it.check, p.record, p.job.Lang)
	if verdict.Status == grader.Error && it.judged < len(it.trials) {
		return nil
	}
	return &verdict
}

func (p *plan) verdicts() []grader.CheckResult {
	verdicts := make([]grader.CheckResult, len(p.items))
	for i, it := range p.items {
		verdicts[i] = *it.verdict
	}
	return verdicts
}
