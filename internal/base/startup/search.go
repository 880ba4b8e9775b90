package startup

import (
	"slices"

	"example.com/lab/internal/base/manifest"
)

// The limits of one search.
const (
	maxPrograms          = 4
	maxAttempts          = 16
	maxAttemptsOnProgram = 10
)

// Choice is the end of a search.
type Choice struct {
	// Manifest is the way that got furthest.
	Manifest manifest.Manifest
	// Works means that under it the task reached the model with tools, or that the
	// program plainly has none. Otherwise Manifest is only the likeliest way.
	Works    bool
	Attempts int
}

// Search tries ways to start a submission, beginning with the one that [Infer] gives.
// What the program does under one way decides which are tried next, so the same
// outcomes always give the same choice. It returns the first error from try.
//
// No way overrides a key of the author's, and none passes a flag or a variable
// that could turn a guard on or off.
func Search(r Request, try func(manifest.Manifest) (Outcome, error)) (Choice, error) {
	s := search{request: r, try: try, tried: map[string]bool{}, furthest: -1}
	for _, g := range guesses(r) {
		if err := s.explore(g); err != nil {
			return Choice{}, err
		}
		// An older draft must not be graded in place of a program with a typo.
		if s.choice.Works || s.hasSyntaxError {
			break
		}
	}
	s.choice.Works = s.choice.Works || s.hasNoTools
	return s.choice, nil
}

type search struct {
	request Request
	try     func(manifest.Manifest) (Outcome, error)
	tried   map[string]bool

	choice   Choice
	furthest progress
	// hasNoTools means that the chosen way sent the task, with no word of tools.
	hasNoTools     bool
	hasSyntaxError bool
}

// explore tries one program, depth first.
func (s *search) explore(g guess) error {
	limit := min(s.choice.Attempts+maxAttemptsOnProgram, maxAttempts)
	furthest := noRequest
	for queue := []manifest.Manifest{g.manifest}; len(queue) > 0 && s.choice.Attempts < limit; {
		m := queue[0]
		queue = queue[1:]
		if s.tried[m.Text()] || !m.Keeps(s.request.Given) || !m.Valid() {
			continue
		}
		s.tried[m.Text()] = true
		s.choice.Attempts++
		outcome, err := s.try(m)
		if err != nil {
			return err
		}

		s.hasSyntaxError = s.hasSyntaxError || syntaxError().MatchString(outcome.Output)
		reached := progressOf(m, outcome)
		if reached > s.furthest || reached == s.furthest && len(m.Packages) > len(s.choice.Manifest.Packages) {
			s.furthest, s.choice.Manifest, s.choice.Works = reached, m, reached >= offeredTools
			s.hasNoTools = reached == sentTask && !g.program.speaksOfTools()
		}
		if reached == complete {
			return nil
		}
		if reached > furthest && reached >= sentTask {
			queue = nil // those ways lack what this one has gained
		}
		switch {
		case reached >= furthest || furthest < sentTask:
			furthest = max(furthest, reached)
			queue = slices.Concat(g.program.repairs(m, outcome), queue)
		case m.Task == manifest.TaskStdin && s.choice.Manifest.Task != manifest.TaskStdin:
			// The loop of prompts may be the only way with a guard, so it is not given up at its first hurdle.
			queue = slices.Concat(g.program.waysIntoTheLoop(m, outcome), queue)
		}
	}
	return nil
}

// guess is a program, with the way to start it that its source suggests.
type guess struct {
	program  program
	manifest manifest.Manifest
}

// guesses returns the programs to try, the likeliest first.
func guesses(r Request) []guess {
	s := newSources(r.Given.Files())
	first := s.infer(r)
	all := []guess{{s.programAt(first.main), first.Manifest}}
	for _, c := range s.rankedCandidates(r.Stem) {
		if c.file != first.main && c.abilities > 0 && len(all) < maxPrograms {
			all = append(all, guess{s.programAt(c.file), s.complete(r, c).Manifest})
		}
	}
	return all
}
