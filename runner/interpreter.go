package runner

import (
	"context"
	"slices"
	"strings"
	"time"

	"example.com/lab/grader"
	"example.com/lab/grader/intake"
	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/msg"
)

// interpreterTimeout bounds the run of an empty program, on a machine under any load.
const interpreterTimeout = time.Minute

// checkInterpreter makes sure that a program which failed before its first request
// was not failed by a broken interpreter, such as one that lacks a library. It is
// asked afterwards, and once in a sandbox, so that a working program pays nothing.
func (s *Sandbox) checkInterpreter(ctx context.Context, sub *intake.Submission, evidence *grader.Evidence) error {
	failed := slices.ContainsFunc(evidence.Steps, func(s grader.Step) bool { return s.Exit != 0 && s.Stopped == "" })
	if !failed || len(evidence.Journal.Exchanges) > 0 {
		return nil
	}
	name := interpreter(sub)
	onPath := language.OfInterpreter(name) != nil && !strings.Contains(name, "/")
	_, known := s.workingInterpreters.Load(name)
	if known || !onPath {
		return nil
	}

	ctx, cancel := context.WithTimeout(ctx, interpreterTimeout)
	defer cancel()
	output := newTranscript(4<<10, "")
	process, err := s.Start(ctx, Command{Line: name + " </dev/null", Dir: "/", Stderr: output.writer(onStderr)})
	if err != nil {
		return err
	}
	exit, err := process.Wait(ctx)
	if err != nil {
		return err
	}
	if exit != 0 {
		_, stderr := output.streams(false)
		return &missingError{msg.New("runner.broken_interpreter", "name", name, "code", exit, "output", stderr)}
	}
	s.workingInterpreters.Store(name, true)
	return nil
}
