package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/lab/grader"
	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
	"example.com/lab/runner/internal/wire"
)

// stepRun runs one command and records what it does.
type stepRun struct {
	sandbox *Sandbox
	spec    labs.Step
	script  []mockllm.Turn
	limits  labs.Limits
	planted map[string]grader.Entry
	clock   clock
	talk    dialogue
	topics  topics
	// question is the text that marks the program's questions, if it names one.
	question string
	// spareServices leaves the case's services running for a later step.
	spareServices bool
	// probe is nil unless the step only tries a way to start the program.
	probe *probe

	process  *Process
	output   *transcript
	began    time.Time
	evidence grader.Step
	// nextPoll fires when the program is to be observed again. It is nil if it need not be.
	nextPoll <-chan time.Time
	// changesSeen counts the changed files of all questions.
	changesSeen int
	// silence is what the program has done between the looks for a question with no marker.
	silence activity
}

// run returns the evidence that there is, also beside an error. That has no
// Command if the step never started.
func (r *stepRun) run(ctx context.Context, command Command) (grader.Step, error) {
	if err := r.start(ctx, command); err != nil {
		return grader.Step{}, err
	}
	defer r.clock.timer.Stop()
	err := r.follow(ctx)
	if err == nil && r.evidence.Stopped == "" {
		err = r.clock.checkPauses(ctx)
	}
	r.evidence.Waiting = r.talk.awaited()
	err = r.end(ctx, err)
	return r.evidence, err
}

// errNotStarted marks a command that never ran.
var errNotStarted = errors.New("a step could not be started")

func (r *stepRun) start(ctx context.Context, command Command) error {
	r.talk.step = r.spec
	r.talk.live = r.clock.modelTime != nil
	r.topics = newTopics(r.script, r.spec.Allow)
	r.output = newTranscript(int(r.limits.Output), r.question)
	command.Stdout, command.Stderr = r.output.writer(onStdout), r.output.writer(onStderr)
	r.sandbox.forgetModelEvents()
	r.began = time.Now()
	var err error
	if r.process, err = r.sandbox.Start(ctx, command); err != nil {
		return fmt.Errorf("%w: %w", errNotStarted, err)
	}
	r.evidence.Command = command.Line
	r.clock.set(cmp.Or(r.spec.Timeout, r.limits.Timeout))
	return nil
}

// end completes the evidence, as far as the error that ended the step allows.
func (r *stepRun) end(ctx context.Context, err error) error {
	r.evidence.Took = time.Since(r.began)
	if err == nil {
		err = r.finish(ctx)
	}
	r.evidence.Stdout, r.evidence.Stderr = r.output.streams(r.spec.PTY)
	return err
}

// follow talks to the program until it has ended or must be stopped. Children
// that outlive it do not keep the step going: they are its leftovers.
func (r *stepRun) follow(ctx context.Context) error {
	var looks <-chan time.Time
	if r.talk.adapts {
		ticker := time.NewTicker(lookInterval)
		defer ticker.Stop()
		looks = ticker.C
	}
	ended := false
	for {
		began, asked := time.Now(), len(r.evidence.Questions)
		if err := r.converse(ctx); err != nil {
			return err
		}
		// The program is given back the time in which it waited for us. A poll does not hold it up.
		if r.nextPoll == nil || len(r.evidence.Questions) > asked {
			r.clock.talking += time.Since(began)
		}
		if r.output.overLimit() {
			r.stop(grader.StopOutput)
		}
		if r.evidence.Stopped != "" || ended {
			return nil
		}
		var err error
		select {
		case <-r.output.grew:
		case <-r.nextPoll:
		case <-looks:
			err = r.lookForWaiting(ctx)
		case text := <-r.sandbox.modelHolds:
			r.talk.hold(text)
		case <-r.sandbox.modelDone:
			r.onModelDone()
		case <-r.process.exited.c:
			ended = true
			_, err = r.process.Wait(ctx)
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

func (r *stepRun) onModelDone() {
	r.talk.modelDone = true
	// The program went on to the last reply, so it asked nothing before that.
	if !r.talk.inputClosed && r.output.state().prompt.confidence != atCursor {
		r.takePrompt()
	}
}

func (r *stepRun) checkTime(ctx context.Context) error {
	expired, err := r.clock.expired(ctx)
	if r.process.exited.fired() {
		return nil // it made it, while the host was slow to look
	}
	if expired {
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
	sweepOp, quietOp := wire.OpSweep, wire.OpQuiet
	if r.spareServices && r.evidence.Stopped == "" {
		sweepOp, quietOp = wire.OpSweepStep, wire.OpLen // a service may keep its connection
	}
	var sweep wire.Sweep
	if err := r.sandbox.callAgent(ctx, sweepOp, nil, &sweep); err != nil {
		return err
	}
	if sweep.MachineFull {
		return &crowdedError{msg.New("runner.machine_full")}
	}
	if !r.process.exited.fired() {
		return agentError(errors.New("a process ended with no exit code"))
	}
	r.evidence.Exit = r.process.exit
	if r.evidence.Stopped == "" {
		r.evidence.Leftovers = sweep.Leftovers
	}
	// A broken limit is the cause of any hang that came with it.
	r.evidence.Stopped = cmp.Or(stopFor[sweep.Broke], r.evidence.Stopped)
	if r.output.overLimit() {
		r.stop(grader.StopOutput)
	}
	if err := r.sandbox.callModel(ctx, quietOp, nil, &r.evidence.Exchanges); err != nil {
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
