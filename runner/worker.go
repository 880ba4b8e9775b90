package runner

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"example.com/lab/grader"
	"example.com/lab/grader/intake"
	"example.com/lab/labs"
	"example.com/lab/runner/internal/wire"
)

// engineAttempts is how often a case is tried when the engine fails.
const engineAttempts = 4

// worker runs one case at a time in a sandbox of its own, and decides whose
// fault it is when that breaks.
type worker struct {
	runner *Runner
	// launcher is the runner's, or one that adds the submission's packages.
	launcher Launcher
	// sandbox is nil until it is needed, and after it has failed.
	sandbox *Sandbox
	// loaded is the submission whose files the sandbox was given last.
	loaded *intake.Submission
	// used means that a program has run in the sandbox.
	used bool
	// brokeLimits means that one has broken a limit there. Its sockets may linger
	// in the network namespace, so nobody else gets that.
	brokeLimits bool
	// failedBuild is kept so that a broken build is not repeated for each case.
	failedBuild *grader.Step
	// preloaded means that the last case had a warm start, or ran beside a fork server.
	preloaded bool
	// startsCold is a submission that gets neither any more. It outlasts the sandbox.
	startsCold *intake.Submission
}

// run returns a case's evidence. An error means that there is none to be had
// for reasons that are not the student's.
func (w *worker) run(ctx context.Context, job Job, trial labs.Trial) (*grader.Evidence, error) {
	sub, live := job.Submission, newLiveCase(job, trial, w.runner.lab.Limits)
	var alone bool
	var faults, kills int
	for {
		fresh := !w.used
		evidence, err := w.attempt(ctx, job, trial, live, alone)
		_, missing := errors.AsType[*missingError](err)
		_, crowded := errors.AsType[*crowdedError](err)
		_, unanswered := errors.AsType[*modelFailedError](err)
		switch {
		case errors.Is(err, errRerun):
			continue
		case unanswered:
			w.discard() // its program may still be running
			return nil, err
		case err == nil && w.preloaded && mayDifferCold(evidence):
			w.brokeLimits = w.brokeLimits || brokeLimit(evidence)
			w.startsCold = sub
			continue
		case err == nil:
			w.brokeLimits = w.brokeLimits || brokeLimit(evidence)
			return evidence, cmp.Or(checkForeign(sub, evidence, w.sandbox.greeting.Arch), w.sandbox.checkInterpreter(ctx, sub, evidence))
		case ctx.Err() != nil:
			return nil, context.Cause(ctx)
		case missing, alone && crowded:
			return nil, err
		case crowded:
			alone = true
			continue
		}

		if w.preloaded {
			w.startsCold = sub
		}
		blamed, lost := w.blame(ctx, evidence, err)
		w.discard()
		switch {
		case blamed && fresh && kills > 0:
			return evidence, nil
		case blamed:
			kills++
			continue
		case !fresh && lost == nil:
			continue // an earlier case left the sandbox unfit
		}
		faults++
		if faults == engineAttempts {
			return nil, errors.Join(lost, err)
		}
		select {
		case <-time.After(250 * time.Millisecond << (2 * (faults - 1))):
		case <-ctx.Done():
		}
	}
}

func brokeLimit(e *grader.Evidence) bool {
	return e.Journal.Capped || e.Journal.Overflow || slices.ContainsFunc(e.Steps, func(s grader.Step) bool { return s.Stopped != "" })
}

// blame reports whether the program may have brought the sandbox down, and
// marks the evidence so. That takes a step that had started, an engine with
// no fault to report, and a model that still answers.
func (w *worker) blame(ctx context.Context, evidence *grader.Evidence, err error) (blamed bool, lost error) {
	if w.sandbox == nil {
		return false, nil
	}
	if w.sandbox.Err() != nil {
		lost = w.sandbox.pair.Lost(ctx)
	}
	if evidence == nil || lost != nil || errors.Is(err, errModel) {
		return false, lost
	}
	last := cmp.Or(evidence.Build, evidence.Service)
	if len(evidence.Steps) > 0 {
		last = &evidence.Steps[len(evidence.Steps)-1]
	}
	// If the sandbox can start another command, no program has broken it.
	if last == nil || errors.Is(err, errNotStarted) && w.sandbox.canStart(ctx) {
		return false, nil
	}
	evidence.Journal, lost = w.sandbox.Journal(ctx)
	if lost != nil {
		return false, lost
	}
	last.Stopped, last.Exchanges = grader.StopSandbox, len(evidence.Journal.Exchanges)
	// Kubernetes with cgroups v2 ends a whole container that is out of memory.
	if pair, ok := w.sandbox.pair.(interface{ OutOfMemory() bool }); ok && pair.OutOfMemory() {
		last.Stopped = grader.StopMemory
	}
	return true, nil
}

// attempt returns the evidence that there is, also beside an error. live is nil for a trial with a script.
func (w *worker) attempt(ctx context.Context, job Job, trial labs.Trial, live *liveCase, alone bool) (*grader.Evidence, error) {
	sub := job.Submission
	w.preloaded = false
	world, err := NewWorld(w.runner.lab, trial, sub)
	if err != nil {
		return nil, err
	}
	if err := w.open(ctx); err != nil {
		return nil, err
	}
	defer w.runner.admit(alone)()
	run := trialRun{sandbox: w.sandbox, lab: w.runner.lab, world: world, probe: job.probe, clock: clock{sandbox: w.sandbox, patient: alone}}
	if w.sandbox.hasPackages {
		run.clock.grace = importGrace
	}
	if run.evidence.Build, err = w.load(ctx, sub, alone); run.evidence.Build == nil && err == nil {
		w.used = true
		if run.warm, err = w.preload(ctx, world); err == nil {
			w.preloaded = run.warm.any()
			err = live.run(ctx, &run)
		}
	}
	if _, crowded := errors.AsType[*crowdedError](err); crowded {
		// Free the CPU, and keep the program's last requests out of the next journal.
		if w.sandbox.callAgent(ctx, wire.OpSweep, nil, nil) != nil || w.sandbox.callModel(ctx, wire.OpQuiet, nil, nil) != nil {
			w.discard()
		}
	}
	return &run.evidence, err
}

// renewable reports whether the sandbox can serve another person, once it is cleansed.
func (w *worker) renewable() bool {
	if w.sandbox == nil {
		return false
	}
	_, ok := w.sandbox.pair.(Renewable)
	return ok && !w.brokeLimits && w.sandbox.Err() == nil
}

// scrub makes the sandbox fit for another person, or else leaves the worker
// with none. It keeps the agent only if that shows no trace of any program.
func (w *worker) scrub(ctx context.Context) {
	s := w.sandbox
	if !w.renewable() {
		w.discard()
		return
	}
	*w = worker{runner: w.runner, launcher: w.launcher, sandbox: s}
	left, err := s.scrub(ctx)
	if err == nil && !left.Sockets && left.InAgent != "" {
		if err = s.pair.(Renewable).Renew(ctx); err == nil {
			err = s.greet(ctx, w.launcher, w.runner.lab.Limits)
		}
	}
	if err != nil || left.Sockets {
		w.discard()
	}
}

// retire ends the worker. Its sandbox may stay with the engine if it is clean.
func (w *worker) retire() {
	if w.renewable() {
		ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
		defer cancel()
		if pair, ok := w.sandbox.pair.(Parkable); ok {
			if left, err := w.sandbox.scrub(ctx); err == nil && left == (wire.Left{}) {
				pair.Park()
			}
		}
	}
	w.discard()
}

func (w *worker) open(ctx context.Context) error {
	if w.sandbox != nil {
		return nil
	}
	var err error
	w.sandbox, err = Open(ctx, w.launcher, w.runner.lab.Limits)
	return err
}

// discard removes the sandbox. Its own failure to go changes no verdict, and
// it ends by itself when its streams do.
func (w *worker) discard() {
	if w.sandbox != nil {
		_ = w.sandbox.Close()
	}
	*w = worker{runner: w.runner, launcher: w.launcher, startsCold: w.startsCold}
}
