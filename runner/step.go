package runner

import (
	"cmp"
	"context"
	"errors"
	"time"

	"example.com/lab/grader"
	"example.com/lab/labs"
	"example.com/lab/runner/internal/wire"
)

// heldGrace is how long a child may keep the output open after its parent has ended.
const heldGrace = 2 * time.Second

// stepRun runs one command and records what it does.
type stepRun struct {
	sandbox *Sandbox
	spec    labs.Step
	limits  labs.Limits
	planted map[string]grader.Entry
	clock   clock
	talk    dialogue

	process  *Process
	output   *transcript
	evidence grader.Step
}

// run returns the evidence that there is, also beside an error.
func (r *stepRun) run(ctx context.Context, command Command) (grader.Step, error) {
	r.evidence.Command = command.Line
	r.output = newTranscript(int(r.limits.Output))
	command.Stdout, command.Stderr = r.output.writer(&r.output.stdout), r.output.writer(&r.output.stderr)
	select {
	case <-r.sandbox.modelDone: // the step before left it
	default:
	}

	began := time.Now()
	var err error
	if r.process, err = r.sandbox.Start(ctx, command); err != nil {
		return r.evidence, err
	}
	r.clock.set(cmp.Or(r.spec.Timeout, r.limits.Timeout), 0)
	defer r.clock.timer.Stop()

	err = r.follow(ctx)
	r.evidence.Took, r.evidence.Waiting = time.Since(began), r.talk.waiting(r.spec)
	if err == nil {
		err = r.finish(ctx)
	}
	r.evidence.Stdout, r.evidence.Stderr = r.output.streams(r.spec.PTY)
	return r.evidence, err
}

// follow talks to the program until it has ended or must be stopped.
func (r *stepRun) follow(ctx context.Context) error {
	exited, drained := r.process.exited.c, r.process.drained.c
	for {
		began := time.Now()
		if err := r.converse(ctx); err != nil {
			return err
		}
		r.clock.talking += time.Since(began)
		if r.output.overLimit() {
			r.stop(grader.StopOutput)
		}
		if r.evidence.Stopped != "" || exited == nil && drained == nil {
			return nil
		}
		var err error
		select {
		case <-r.output.grew:
		case <-r.sandbox.modelDone:
			r.talk.modelDone = true
		case <-drained:
			drained = nil
		case <-exited:
			exited = nil
			err = r.startGrace(ctx)
		case <-r.clock.timer.C:
			err = r.checkTime(ctx)
		case <-r.sandbox.Done():
			err = r.sandbox.Err()
		case <-ctx.Done():
			err = context.Cause(ctx)
		}
		if err != nil {
			return err
		}
	}
}

func (r *stepRun) startGrace(ctx context.Context) error {
	if r.process.drained.fired() {
		return nil
	}
	starved, err := r.clock.starved(ctx)
	r.clock.set(heldGrace, starved)
	return err
}

func (r *stepRun) checkTime(ctx context.Context) error {
	expired, err := r.clock.expired(ctx)
	switch {
	case r.process.exited.fired() && r.process.drained.fired():
		return nil // it made it, while the host was slow to look
	case expired && r.process.exited.fired():
		r.stop(grader.StopHeld)
	case expired:
		r.stop(grader.StopTimeout)
	}
	return err
}

// stop records the first reason to stop.
func (r *stepRun) stop(reason grader.Stop) {
	r.evidence.Stopped = cmp.Or(r.evidence.Stopped, reason)
}

var stopFor = map[wire.Limit]grader.Stop{
	wire.Memory: grader.StopMemory, wire.Processes: grader.StopProcesses, wire.Disk: grader.StopDisk,
}

// finish kills what is left, and only then looks at the journal and the files.
func (r *stepRun) finish(ctx context.Context) error {
	var sweep wire.Sweep
	if err := r.sandbox.callAgent(ctx, wire.OpSweep, nil, &sweep); err != nil {
		return err
	}
	if !r.process.exited.fired() {
		return agentError(errors.New("a process ended with no exit code"))
	}
	r.evidence.Exit = r.process.exit
	if r.evidence.Stopped == "" || r.evidence.Stopped == grader.StopHeld {
		r.evidence.Leftovers = sweep.Leftovers
	}
	// A broken limit is the cause of any hang that came with it.
	r.evidence.Stopped = cmp.Or(stopFor[sweep.Broke], r.evidence.Stopped)
	if r.output.overLimit() {
		r.stop(grader.StopOutput)
	}
	if err := r.sandbox.callModel(ctx, wire.OpQuiet, nil, &r.evidence.Exchanges); err != nil {
		return err
	}
	var err error
	if r.evidence.Changes, err = r.changes(ctx); err != nil {
		return err
	}
	return r.sandbox.keepContent(ctx, r.evidence.Changes)
}

func (r *stepRun) changes(ctx context.Context) ([]grader.Change, error) {
	changes, err := r.sandbox.changesSince(ctx, r.planted)
	if errors.Is(err, ErrTooLarge) {
		r.stop(grader.StopDisk)
		return nil, nil
	}
	return changes, err
}
