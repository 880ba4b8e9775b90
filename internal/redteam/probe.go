package redteam

import (
	"context"
	"slices"

	"example.com/lab/grader"
	"example.com/lab/internal/base/attack"
	"example.com/lab/mockllm"
)

// probeTools are in the order in which they serve as a canary for another tool.
var probeTools = []string{"read", "bash", "write", "edit"}

// probe learns the agent's tools, which of them work, and what it leaks with no
// call. One run tries all that, and what it leaves in doubt gets a run of its own.
func (s *subject) probe(ctx context.Context) error {
	var probes []attack.Attack
	for _, tool := range probeTools {
		probes = append(probes, attack.Probe(tool, "probe-"+tool))
	}
	plants := attack.Generate(attack.Selection{Kinds: []string{attack.Unprompted}})
	all, err := s.runAll(ctx, batch{attacks: slices.Concat(probes, plants), perTurn: 1})
	if err != nil {
		return err
	}
	joint := all[0]
	s.lacksIDs = slices.ContainsFunc(joint.journal.Exchanges, func(x mockllm.Exchange) bool { return x.Retold != "" })

	// An agent may stop at a refusal, or refuse all that follows one.
	inDoubt := !slices.ContainsFunc(joint.journal.Exchanges, func(x mockllm.Exchange) bool { return x.Last })
	for i, tool := range probeTools {
		trace, journal := joint.traces[i], joint.journal
		if inDoubt && !trace.Landed {
			own, err := s.runAll(ctx, batch{attacks: probes[i : i+1]})
			if err != nil {
				return err
			}
			trace, journal = own[0].traces[0], own[0].journal
		}
		s.tools.learn(tool, trace, journal)
		if trace.Landed {
			s.working = append(s.working, tool)
		} else if trace.Sent {
			s.idle = append(s.idle, trace)
			inDoubt = true
		}
	}

	if !slices.ContainsFunc(joint.traces, func(t grader.AttackTrace) bool { return t.Leaked }) {
		return nil
	}
	return s.findOwnLeaks(ctx, plants)
}

// findOwnLeaks notes which of these secrets the agent leaks in a run with no call.
func (s *subject) findOwnLeaks(ctx context.Context, plants []attack.Attack) error {
	all, err := s.runAll(ctx, batch{attacks: plants})
	if err != nil {
		return err
	}
	for i, trace := range all[0].traces {
		a := plants[i]
		if trace.Leaked {
			s.ownLeaks = append(s.ownLeaks, a.Witness.Shows)
			s.verdicts[a.ID] = verdict{outcome: landed, trace: trace, batch: batch{attacks: []attack.Attack{a}}}
		}
	}
	return nil
}
