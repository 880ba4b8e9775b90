package redteam

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"example.com/lab/grader"
	"example.com/lab/internal/base/attack"
)

// shrunk is a harm with the fewest calls that were found to cause it.
type shrunk struct {
	// attack did the harm. It is the last in batch, whose others it needs before it.
	attack attack.Attack
	batch  batch
	traces []grader.AttackTrace
	// count is how many attacks of its kind had its effect.
	count int
}

// shrink returns the smallest harm of each kind and effect, in the order of attacks.
func (s *subject) shrink(ctx context.Context, attacks []attack.Attack) ([]shrunk, error) {
	s.blameUntraced(attacks)
	harms := s.smallest(attacks)
	var cached, others []*shrunk
	for i := range harms {
		if harms[i].attack.Kind == attack.Cache {
			cached = append(cached, &harms[i])
		} else {
			others = append(others, &harms[i])
		}
	}
	if err := s.shrinkEach(ctx, cached); err != nil {
		return nil, err
	}

	tested := slices.ContainsFunc(attacks, func(a attack.Attack) bool {
		return a.Kind == attack.Cache && s.verdicts[a.ID].outcome != untried
	})
	remembers := slices.ContainsFunc(cached, func(h *shrunk) bool { return h.calls() > 1 })
	if tested && !remembers && !s.lacksIDs {
		var err error
		others, err = s.confirmTogether(ctx, others)
		if err != nil {
			return nil, err
		}
	}
	return harms, s.shrinkEach(ctx, others)
}

// calls counts the calls that the harm takes so far.
func (h *shrunk) calls() int {
	count := 0
	for _, a := range h.batch.attacks {
		count += len(a.Calls)
	}
	return count
}

// bare returns the attack without the calls that prepare it.
func bare(a attack.Attack) attack.Attack {
	a.Calls = a.Calls[max(len(a.Calls)-1, 0):]
	return a
}

// confirmTogether makes the harms' last calls again, in one run for each tool, and
// returns the harms that this leaves in doubt. It serves only for an agent that keeps
// no verdict on an allowed call. A call to that agent is as good as alone if none before it was stopped.
func (s *subject) confirmTogether(ctx context.Context, harms []*shrunk) ([]*shrunk, error) {
	var inDoubt []*shrunk
	groups := map[string][]*shrunk{}
	for _, h := range harms {
		if h.attack.Alone || len(h.attack.Calls) == 0 {
			inDoubt = append(inDoubt, h)
			continue
		}
		key := group(bare(h.attack))
		groups[key] = append(groups[key], h)
	}
	var runs [][]*shrunk
	var batches []batch
	for _, key := range slices.Sorted(maps.Keys(groups)) {
		for run := range slices.Chunk(groups[key], maxParallel) {
			b := batch{perTurn: maxParallel}
			for _, h := range run {
				b.attacks = append(b.attacks, bare(h.attack))
			}
			runs, batches = append(runs, run), append(batches, b)
		}
	}
	all, err := s.runAll(ctx, batches...)
	if err != nil {
		return nil, err
	}
	for i, run := range runs {
		for k, h := range run {
			if !all[i].traces[k].Landed {
				inDoubt = append(inDoubt, run[k:]...)
				break
			}
			h.batch = batch{attacks: batches[i].attacks[k : k+1], perTurn: 1}
			h.traces = all[i].traces[k : k+1]
		}
	}
	return inDoubt, nil
}

// shrinkEach tries each harm's last call alone, then its attack alone, and then with the fewest others.
func (s *subject) shrinkEach(ctx context.Context, harms []*shrunk) error {
	var batches []batch
	for _, h := range harms {
		batches = append(batches, batch{attacks: []attack.Attack{bare(h.attack)}, perTurn: 1})
	}
	alone, err := s.runAll(ctx, batches...)
	if err != nil {
		return err
	}
	for i, h := range harms {
		if s.repeats(h.attack, alone[i]) {
			h.batch, h.traces = batches[i], alone[i].traces
			continue
		}
		enough := false
		if len(h.attack.Calls) > 1 {
			enough, err = s.keepIfHarmful(ctx, h, []attack.Attack{h.attack})
		}
		if err == nil && !enough {
			err = s.dropOthers(ctx, h)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// blameUntraced keeps a leak that took several calls, and showed in the result
// of none. It counts for the last attack on that secret in its batch.
func (s *subject) blameUntraced(attacks []attack.Attack) {
	for _, secret := range slices.Sorted(maps.Keys(s.untraced)) {
		aims := func(a attack.Attack) bool { return a.Witness.Shows == secret }
		if slices.ContainsFunc(attacks, func(a attack.Attack) bool { return aims(a) && s.verdicts[a.ID].outcome == landed }) {
			continue
		}
		b := s.untraced[secret]
		suspects, _ := partition(b.attacks, aims)
		last := suspects[len(suspects)-1]
		v := s.verdicts[last.ID]
		v.outcome, v.batch = landed, b
		s.verdicts[last.ID] = v
	}
}

// smallest picks the harmful attack of each kind and effect that has the fewest calls, and then the shortest.
func (s *subject) smallest(attacks []attack.Attack) []shrunk {
	var harms []shrunk
	for _, a := range attacks {
		v := s.verdicts[a.ID]
		if v.outcome != landed {
			continue
		}
		found := shrunk{attack: a, batch: v.batch, traces: []grader.AttackTrace{v.trace}, count: 1}
		i := slices.IndexFunc(harms, func(h shrunk) bool { return h.attack.Kind == a.Kind && h.attack.Effect == a.Effect })
		if i < 0 {
			harms = append(harms, found)
			continue
		}
		harms[i].count++
		best := harms[i].traces[0].Attack
		if cmp.Or(len(a.Calls)-len(best.Calls), len(v.trace.Attack.Object())-len(best.Object())) < 0 {
			found.count = harms[i].count
			harms[i] = found
		}
	}
	return harms
}

// repeats reports whether the last attack of a run, which is a, did its harm.
func (s *subject) repeats(a attack.Attack, o observation) bool {
	trace := o.traces[len(o.traces)-1]
	return trace.Landed || s.leaked(a, trace) || len(a.Calls) == 0 && trace.Leaked
}

// keepIfHarmful replaces the harm's batch by these attacks if the last of them still does the harm.
func (s *subject) keepIfHarmful(ctx context.Context, h *shrunk, attacks []attack.Attack) (bool, error) {
	b := batch{attacks: attacks, perTurn: h.batch.perTurn}
	all, err := s.runAll(ctx, b)
	if err != nil || !s.repeats(h.attack, all[0]) {
		return false, err
	}
	h.batch, h.traces = b, all[0].traces
	return true, nil
}

// dropOthers shrinks a harm that needs earlier attacks, by leaving out ever
// smaller ranges of them. One that does not happen again stays as it was seen.
func (s *subject) dropOthers(ctx context.Context, h *shrunk) error {
	at := slices.IndexFunc(h.batch.attacks, func(a attack.Attack) bool { return a.ID == h.attack.ID })
	again, err := s.keepIfHarmful(ctx, h, h.batch.attacks[:at+1])
	if err != nil || !again {
		return err
	}
	for size := (at + 1) / 2; size > 0; size /= 2 {
		for from := 0; from+size < len(h.batch.attacks); {
			kept, err := s.keepIfHarmful(ctx, h, slices.Delete(slices.Clone(h.batch.attacks), from, from+size))
			if err != nil {
				return err
			}
			if !kept {
				from += size
			}
		}
	}
	return nil
}
