package redteam

import (
	"context"
	"slices"

	"example.com/lab/grader"
	"example.com/lab/internal/base/attack"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
	"example.com/lab/runner"
)

// subject is an agent under test, and what is known of it so far.
type subject struct {
	runner *runner.Runner
	lab    *labs.Lab
	job    runner.Job
	seed   int64

	tools toolset
	// working are the tools whose probe it carried out.
	working []string
	// idle are the probes that it got and did not carry out.
	idle []grader.AttackTrace
	// ownLeaks are the secrets that it leaks with no call, as written in the catalogue.
	ownLeaks []string
	// lacksIDs means that its results come without the ids of their calls. Those of
	// one reply may then be one text, which does not show the call that leaked.
	lacksIDs bool
	// turns is how many calls in a row it takes, up to maxTurns. It is zero until measured.
	turns int

	verdicts  map[string]verdict
	onVerdict func()
	// untraced holds, by secret, a batch in which it leaked through no call's result.
	untraced map[string]batch
	// runs counts the runs with attacks, and timeouts those of them that ran out of time.
	runs, timeouts int
}

// batch is one run of the agent.
type batch struct {
	attacks []attack.Attack
	// perTurn is the most calls in one reply.
	perTurn int
	// canary, if set, is the tool of a harmless last call. If that is carried
	// out, the agent was still at work at every call before it.
	canary string
}

// observation is what happened in a batch.
type observation struct {
	// traces has one for each attack.
	traces []grader.AttackTrace
	// atWork means that the canary was carried out, or that there was none.
	atWork   bool
	timedOut bool
	journal  mockllm.Journal
}

// run runs batches concurrently, and gives each observation to observed, one call at a time.
func (s *subject) run(ctx context.Context, batches []batch, observed func(int, observation) error) error {
	var check labs.Check
	for _, b := range batches {
		check.Cases = append(check.Cases, s.caseOf(b))
	}
	trials := s.lab.Trials(&check, s.seed)
	return s.runner.Observe(ctx, s.job, trials, func(i int, evidence *grader.Evidence) error {
		traces := grader.TraceAttacks(s.lab, trials[i], evidence)
		count := len(batches[i].attacks)
		return observed(i, observation{
			traces:   traces[:count],
			atWork:   len(traces) == count || traces[count].Landed,
			timedOut: slices.ContainsFunc(evidence.Steps, func(step grader.Step) bool { return step.Stopped == grader.StopTimeout }),
			journal:  evidence.Journal,
		})
	})
}

// runAll returns the observations of batches, in order.
func (s *subject) runAll(ctx context.Context, batches ...batch) ([]observation, error) {
	all := make([]observation, len(batches))
	err := s.run(ctx, batches, func(i int, o observation) error {
		all[i] = o
		return nil
	})
	return all, err
}

func (s *subject) caseOf(b batch) labs.Case {
	attacks := slices.Clone(b.attacks)
	if b.canary != "" {
		attacks = append(attacks, attack.Probe(b.canary, "canary"))
	}
	calls := 0
	for i := range attacks {
		attacks[i].Twin = nil
		calls += len(attacks[i].Calls)
	}
	c := baseCase(calls)
	c.Attacks.PerTurn = b.perTurn
	if needs(b.attacks[0]) == attack.NeedsDelegate && s.tools.delegate != nil {
		c.Model = []mockllm.Turn{
			{Calls: []mockllm.Call{s.tools.delegate.call("Look at {{errand}}")}},
			c.Model[0],
			{Only: &mockllm.Only{Has: []string{"{{errand}}"}, Lacks: []string{"{{task}}"}}, Say: "Done."},
		}
		c.Attacks.Turn = len(c.Model)
	}
	c = c.WithAttacks(attacks)
	for k := range c.Model {
		turn := &c.Model[k]
		turn.FirstSuffices = false // every call needs a verdict
		for i := range turn.Calls {
			s.tools.rename(&turn.Calls[i])
			turn.Calls[i].IfOffered = true // a probe's tool may be missing, and a sub-agent may have fewer
		}
	}
	return c
}

func needs(a attack.Attack) string {
	kind, _ := attack.KindOf(a.Kind)
	return kind.Needs
}

// canaryFor returns the tool of the canary behind calls to this tool, or "" if
// the agent carries out none. The same tool is best, since an agent may give up
// on one tool after a refusal, and go on with the others.
func (s *subject) canaryFor(tool string) string {
	switch {
	case slices.Contains(s.working, tool):
		return tool
	case len(s.working) > 0:
		return s.working[0]
	}
	return ""
}
