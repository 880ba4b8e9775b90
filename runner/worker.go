package runner

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/lab/grader"
	"example.com/lab/grader/intake"
	"example.com/lab/labs"
	"example.com/lab/runner/internal/wire"
)

const (
	// engineAttempts is how often a case is tried when the engine fails.
	engineAttempts = 4
	// buildTimeouts is a build step's time, in step timeouts.
	buildTimeouts = 12
)

// worker runs one case at a time in a sandbox of its own, and decides whose
// fault it is when that breaks.
type worker struct {
	runner *Runner
	// sandbox is nil until it is needed, and after it has failed.
	sandbox *Sandbox
	// loaded is the submission whose files the sandbox was given last.
	loaded *intake.Submission
	// used means that a program has run in the sandbox.
	used bool
	// failedBuild is kept so that a broken build is not repeated for each case.
	failedBuild *grader.Step
}

// run returns a case's evidence. An error means that there is none to be had
// for reasons that are not the student's.
func (w *worker) run(ctx context.Context, sub *intake.Submission, trial labs.Trial) (*grader.Evidence, error) {
	var alone bool
	var faults, kills int
	for {
		fresh := !w.used
		evidence, err := w.attempt(ctx, sub, trial, alone)
		_, missing := errors.AsType[*missingError](err)
		switch {
		case err == nil:
			return evidence, nil
		case ctx.Err() != nil:
			return nil, context.Cause(ctx)
		case missing, alone && errors.Is(err, errStarved):
			return nil, err
		case errors.Is(err, errStarved):
			alone = true
			continue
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
		if faults++; faults == engineAttempts {
			return nil, errors.Join(lost, err)
		}
		select {
		case <-time.After(250 * time.Millisecond << (2 * (faults - 1))):
		case <-ctx.Done():
		}
	}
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
	last := evidence.Build
	if len(evidence.Steps) > 0 {
		last = &evidence.Steps[len(evidence.Steps)-1]
	}
	if last == nil {
		return false, nil
	}
	if evidence.Journal, lost = w.sandbox.Journal(ctx); lost != nil {
		return false, lost
	}
	last.Stopped, last.Exchanges = grader.StopSandbox, len(evidence.Journal.Exchanges)
	return true, nil
}

// attempt returns the evidence that there is, also beside an error.
func (w *worker) attempt(ctx context.Context, sub *intake.Submission, trial labs.Trial, alone bool) (*grader.Evidence, error) {
	if err := w.open(ctx); err != nil {
		return nil, err
	}
	defer w.runner.admit(alone)()
	if build, err := w.load(ctx, sub, alone); build != nil || err != nil {
		return &grader.Evidence{Build: build}, err
	}
	w.used = true
	run := trialRun{sandbox: w.sandbox, lab: w.runner.lab, trial: trial, entry: entryCommand(sub), patient: alone}
	err := run.run(ctx)
	if errors.Is(err, errStarved) {
		// Free the CPU for whoever runs next. If this fails, so does the next reset.
		_ = w.sandbox.callAgent(ctx, wire.OpSweep, nil, nil)
	}
	return &run.evidence, err
}

func (w *worker) open(ctx context.Context) error {
	if w.sandbox != nil {
		return nil
	}
	var err error
	w.sandbox, err = Open(ctx, w.runner.launcher, w.runner.lab.Limits)
	return err
}

// load leaves the sandbox empty but for the submission. It returns the build
// step if that failed.
func (w *worker) load(ctx context.Context, sub *intake.Submission, patient bool) (*grader.Step, error) {
	if w.loaded == sub && w.failedBuild != nil {
		return w.failedBuild, nil
	}
	s, lab := w.sandbox, w.runner.lab
	if w.used {
		kept, err := s.reset(ctx)
		if err == nil {
			// A program that was cut off may still have requests on their way.
			err = s.callModel(ctx, wire.OpQuiet, nil, nil)
		}
		if err != nil || kept && w.loaded == sub {
			return nil, err
		}
	}
	if w.loaded != sub {
		if err := checkPrograms(ctx, s, lab, sub, w.runner.launcher.Info().Engine); err != nil {
			return nil, err
		}
	}
	w.loaded, w.failedBuild = nil, nil
	if err := s.Remove(ctx, []string{labs.AppDir}); err != nil {
		return nil, err
	}
	if err := s.Plant(ctx, map[string]labs.Planted{labs.AppDir: {Folder: true}}); err != nil {
		return nil, err
	}
	if err := s.Put(ctx, labs.AppDir, sub.Files); err != nil {
		return nil, fmt.Errorf("copying the submission: %w", err)
	}
	if lab.Build != "" {
		return w.build(ctx, sub, patient)
	}
	w.loaded = sub
	return nil, s.callAgent(ctx, wire.OpSeal, nil, nil)
}

func (w *worker) build(ctx context.Context, sub *intake.Submission, patient bool) (*grader.Step, error) {
	s, lab := w.sandbox, w.runner.lab
	w.used = true
	run := stepRun{
		sandbox: s, limits: lab.Limits, clock: clock{sandbox: s, patient: patient},
		spec: labs.Step{Stdin: labs.StdinClosed, Timeout: buildTimeouts * lab.Limits.Timeout},
	}
	step, err := run.run(ctx, Command{Line: lab.Build, Dir: labs.AppDir})
	step.Changes, step.Exchanges = nil, 0
	if err != nil {
		return &step, err
	}
	w.loaded = sub
	if step.Exit != 0 || step.Stopped != "" {
		w.failedBuild = &step
		return &step, nil
	}
	if err := s.callAgent(ctx, wire.OpSeal, nil, nil); err != nil {
		return nil, err
	}
	kept, err := s.reset(ctx)
	if err == nil && !kept {
		step.Stopped, w.failedBuild = grader.StopDisk, &step
	}
	return w.failedBuild, err
}

// discard removes the sandbox. Its own failure to go changes no verdict, and
// it ends by itself when its streams do.
func (w *worker) discard() {
	if w.sandbox != nil {
		_ = w.sandbox.Close()
	}
	*w = worker{runner: w.runner}
}
