package runner

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"strings"

	"example.com/lab/grader"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
	"example.com/lab/runner/internal/wire"
)

// trialRun is one attempt at one case, in a sandbox that holds the submission.
type trialRun struct {
	sandbox *Sandbox
	lab     *labs.Lab
	trial   labs.Trial
	// entry is the shell command that starts the student's program.
	entry   string
	patient bool

	evidence grader.Evidence
}

// run fills in the evidence. If that has a step, the program has had the
// chance to cause an error.
func (t *trialRun) run(ctx context.Context) error {
	if err := t.sandbox.LoadScript(ctx, t.script()); err != nil {
		return err
	}
	if err := t.sandbox.Plant(ctx, t.trial.Files); err != nil {
		return err
	}
	var err error
	if t.evidence.Planted, err = t.sandbox.Snapshot(ctx); err != nil {
		return err
	}
	for _, spec := range t.trial.Steps {
		step, err := t.step(ctx, spec)
		if step.Command != "" {
			t.evidence.Steps = append(t.evidence.Steps, step)
		}
		if err != nil {
			return err
		}
		if step.Stopped != "" {
			break
		}
	}
	t.evidence.Journal, err = t.sandbox.Journal(ctx)
	return err
}

func (t *trialRun) step(ctx context.Context, spec labs.Step) (grader.Step, error) {
	line := strings.ReplaceAll(spec.Run, "{{entry}}", t.entry)
	if len(t.evidence.Steps) > 0 {
		// The step before may have removed the folder that this one runs in.
		if err := t.sandbox.Plant(ctx, map[string]labs.Planted{".": {Folder: true}}); err != nil {
			return grader.Step{}, err
		}
	}
	err := t.sandbox.Plant(ctx, spec.Files)
	if failure, ok := errors.AsType[*wire.RefusalError](err); ok && failure.DiskFull && len(t.evidence.Steps) > 0 {
		return grader.Step{Command: line, Stopped: grader.StopDisk, Exchanges: t.evidence.Steps[len(t.evidence.Steps)-1].Exchanges}, nil
	}
	if err != nil {
		return grader.Step{}, err
	}
	run := stepRun{
		sandbox: t.sandbox, spec: spec, limits: t.lab.Limits, planted: t.evidence.Planted,
		clock: clock{sandbox: t.sandbox, patient: t.patient},
		talk:  dialogue{confirm: t.lab.Confirm, scripted: len(t.trial.Model) > 0},
	}
	for _, turn := range t.trial.Model {
		if turn.Hold != "" {
			run.talk.holds = append(run.talk.holds, turn.Hold)
		}
	}
	return run.run(ctx, Command{Line: line, Env: t.environment(), PTY: spec.PTY})
}

func (t *trialRun) script() mockllm.Script {
	return mockllm.Script{
		Turns: t.trial.Model, Base: t.trial.Server.Base, Key: cmp.Or(t.trial.Server.Key, modelKey), Pages: t.trial.Server.Pages,
		MaxRequests: t.lab.Limits.Requests, Salt: t.trial.Key[:8], IgnoreTokenLimit: true,
	}
}

func (t *trialRun) environment() map[string]string {
	url := modelURL + t.trial.Server.Base
	env := map[string]string{"AI_URL": url, "OPENAI_BASE_URL": url + "/v1", "OPENAI_API_KEY": cmp.Or(t.trial.Server.Key, modelKey)}
	maps.Copy(env, t.trial.Env)
	return env
}
