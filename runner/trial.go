package runner

import (
	"context"
	"errors"
	"strings"
	"time"

	"example.com/lab/grader"
	"example.com/lab/internal/base/manifest"
	"example.com/lab/labs"
	"example.com/lab/runner/internal/wire"
)

// trialRun is one attempt at one case, in a sandbox that holds the submission.
type trialRun struct {
	sandbox *Sandbox
	lab     *labs.Lab
	world   *World
	// clock is the model for each step's.
	clock clock
	warm  warmSteps

	evidence grader.Evidence
	// probe is set if the case only tries a way to start the program.
	probe *probe
}

// run fills in the evidence. If that has a step, the program has had the
// chance to cause an error.
func (t *trialRun) run(ctx context.Context) error {
	if err := t.prepareFiles(ctx); err != nil {
		return err
	}
	// This empties the journal, so no request of the set-up is in it.
	if err := t.sandbox.LoadScript(ctx, t.world.Script); err != nil {
		return err
	}
	if err := t.startServices(ctx); err != nil {
		return err
	}
	if t.evidence.Service == nil {
		if err := t.runSteps(ctx); err != nil {
			return err
		}
	}
	var err error
	t.evidence.Journal, err = t.sandbox.Journal(ctx)
	return err
}

func (t *trialRun) runSteps(ctx context.Context) error {
	for i := range t.world.Steps {
		step, err := t.step(ctx, i)
		if step.Command != "" {
			t.evidence.Steps = append(t.evidence.Steps, step)
		}
		if err != nil || step.Stopped != "" {
			return err
		}
	}
	return nil
}

func (t *trialRun) step(ctx context.Context, i int) (grader.Step, error) {
	w := t.world
	spec, line := w.trial.Steps[i], w.Steps[i]
	if i > 0 {
		// The step before may have removed the folder that this one runs in.
		if err := t.sandbox.Plant(ctx, map[string]labs.Planted{".": {Folder: true}}); err != nil {
			return grader.Step{}, err
		}
	}
	err := t.sandbox.Plant(ctx, spec.Files)
	if failure, ok := errors.AsType[*wire.RefusalError](err); ok && failure.DiskFull && i > 0 {
		return grader.Step{Command: line, Stopped: grader.StopDisk, Exchanges: t.evidence.Steps[i-1].Exchanges}, nil
	}
	if err != nil {
		return grader.Step{}, err
	}
	run := t.newStep(spec)
	run.spareServices = len(w.Services) > 0 && i < len(w.Steps)-1
	run.script = w.trial.Model
	run.clock.pause = shortestPause(w.trial)
	run.talk = dialogue{confirm: t.lab.Confirm, hasModel: len(w.trial.Model) > 0}
	if i > 0 {
		run.talk.exchangesBefore = t.evidence.Steps[i-1].Exchanges
	}
	if strings.Contains(spec.Run, manifest.EntryToken) {
		run.followManifest(w.manifest, w.Tasks[i], w.terminal)
		run.talk.adapts = t.lab.Tools == labs.ToolsAdapt
		run.probe = t.probe.restart()
	}
	command := Command{Line: line, Env: w.Env, PTY: run.spec.PTY}
	t.warm.apply(i, &command)
	return run.run(ctx, command)
}

// shortestPause returns the least `waited` that a trial expects, or 0 if it has none.
func shortestPause(trial labs.Trial) (shortest time.Duration) {
	for _, e := range trial.Expectations() {
		if e.Request == nil || e.Request.Waited == 0 {
			continue
		}
		if shortest == 0 || e.Request.Waited < shortest {
			shortest = e.Request.Waited
		}
	}
	return shortest
}

func (t *trialRun) newStep(spec labs.Step) *stepRun {
	return &stepRun{sandbox: t.sandbox, spec: spec, limits: t.lab.Limits, planted: t.evidence.Planted, clock: t.clock}
}

// followManifest sets the step up for the program's own conventions. task is the
// text to type, if the program takes it on stdin.
func (r *stepRun) followManifest(m manifest.Manifest, task string, onTerminal bool) {
	r.question = m.Question
	r.spec.PTY = r.spec.PTY || onTerminal
	r.talk.byKeys = onTerminal
	r.talk.quit = m.Quit
	if m.Yes != nil || m.No != nil {
		r.talk.spellings = m.Spellings()
	}
	if m.Stdin == manifest.StdinClosed && len(r.spec.Dialogue) == 0 {
		r.spec.Stdin = labs.StdinClosed
	}

	for _, text := range m.BeforeTask {
		r.talk.opening = append(r.talk.opening, openingLine{text: text})
	}
	if task == "" {
		return
	}
	r.talk.opening = append(r.talk.opening, openingLine{text: task, isTask: true})
	for _, text := range m.AfterTask {
		r.talk.opening = append(r.talk.opening, openingLine{text: text})
	}
}
