package session

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"strings"
	"sync"

	"example.com/lab/grader"
	"example.com/lab/internal/app"
	"example.com/lab/internal/base/blame"
	"example.com/lab/internal/base/msg"
	"example.com/lab/internal/render"
	"example.com/lab/internal/render/console"
	"example.com/lab/internal/session/daemon"
	"example.com/lab/internal/session/workbench"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
	"example.com/lab/runner"
)

// DebugOptions are the arguments and flags of `lab debug`.
type DebugOptions struct {
	Lab, Dir    string
	Check, Case string
	Seed        int64
	// Words, if any, are a command to run in place of a shell.
	Words []string
}

// The files that `lab debug` keeps in the sandbox.
const (
	logFile     = workbench.ScratchDir + "/model.log"
	historyFile = workbench.ScratchDir + "/history"
	startFile   = workbench.ScratchDir + "/start"
)

// Debug opens a shell in the world of a check that fails: its files, its model
// and its random names. It returns the exit code of the shell or command.
func (s Student) Debug(ctx context.Context, engines *app.Engines, o DebugOptions) (int, error) {
	lab, err := s.Enter(ctx, o.Lab, o.Dir)
	if err != nil {
		return 0, err
	}
	world := workbench.Case{Check: o.Check, Name: o.Case, Seed: o.Seed}
	if o.Check != "" {
		if _, err := world.Trial(lab); err != nil {
			return 0, err
		}
	} else if o.Case != "" {
		return 0, blame.Input(msg.New("session.case-needs-check"))
	}
	o.Dir, err = s.WorkDir(lab, o.Dir)
	if err != nil {
		return 0, err
	}
	launcher, err := engines.Launcher(ctx, lab)
	if err != nil {
		return 0, err
	}
	// The command's own output is alone on stdout.
	guide := *s.IO
	if len(o.Words) > 0 {
		guide.Out, guide.Color = guide.Err, guide.Color && guide.ErrTTY
	}
	if o.Case == "" {
		world, err = failingCase(ctx, &guide, launcher, lab, o)
		if err != nil || world.Check == "" {
			return 0, err
		}
	}
	bench, err := workbench.OpenCase(ctx, launcher, lab, o.Dir, world)
	if err != nil {
		return 0, err
	}
	exit, err := explore(ctx, s.IO, &guide, bench, commandLine(o.Words))
	return exit, errors.Join(err, bench.Close())
}

// failingCase grades the folder, and shows and returns the first failure that is
// not hidden. A check that the student has named is returned even if it passes.
func failingCase(ctx context.Context, s *console.Streams, launcher runner.Launcher, lab *labs.Lab, o DebugOptions) (workbench.Case, error) {
	files, err := Load(lab, o.Dir)
	if err != nil {
		return workbench.Case{}, err
	}
	job := Job{Lab: lab, Dir: o.Dir, Files: files, Seed: o.Seed, Lang: s.Lang}
	job.Launcher = func(context.Context, *labs.Lab) (runner.Launcher, error) { return launcher, nil }
	if o.Check != "" {
		job.Checks = []string{o.Check}
	}
	var g Grader
	defer g.Close()
	graded, err := g.Grade(ctx, job)
	if err != nil {
		return workbench.Case{}, err
	}
	result := render.Student.Result(graded, s.Lang)
	if result.Status == grader.Error {
		return workbench.Case{}, msg.New("session.not-graded", "why", result.Error)
	}
	for i, c := range result.Verdicts() {
		if c.Status == grader.Failed && !c.Hidden {
			s.Failure(c, false)
			return workbench.Case{Check: c.ID, Name: graded.Checks[i].Case, Seed: o.Seed}, nil
		}
	}
	if o.Check == "" {
		s.Say("session.nothing-fails")
	} else {
		s.Say("session.check-passes", "check", o.Check)
	}
	return workbench.Case{Check: o.Check, Seed: o.Seed}, nil
}

// explore runs a command, or else a shell, in a check's world.
func explore(ctx context.Context, s, guide *console.Streams, bench *workbench.Bench, line string) (int, error) {
	ctx, cancel := context.WithCancel(ctx)
	var helpers sync.WaitGroup
	defer helpers.Wait()
	defer cancel()
	if endpoint, err := daemon.Find(""); err == nil {
		helpers.Go(func() { _ = endpoint.Share(ctx, bench) }) // if `lab up` has the endpoint, `lab log` shows that sandbox
	}
	client := daemon.Connect(ctx, bench, notifier(s))
	guide.Printf("\n")
	if _, person := keyboard(s); line != "" || !person {
		showSteps(guide, bench.Steps())
		exit, err := attach(ctx, s, client, cmp.Or(line, workbench.Shell), s.In)
		if journal, lost := bench.Journal(ctx); lost == nil {
			guide.Printf("\n")
			(&console.Log{Streams: guide}).Show(journal)
		}
		return exit, err
	}

	s.Say("session.world", "app", labs.AppDir)
	showSteps(s, bench.Steps())
	s.Printf("\n")
	s.Offers([][2]string{
		{"↑", s.Text("session.world-history")}, {"log", s.Text("session.world-log")},
		{"again", s.Text("session.world-again")}, {"exit", s.Text("session.world-exit")},
	})
	s.Printf("\n")
	helpers.Go(func() { keepLog(ctx, *s, bench) })
	return 0, shellAgain(ctx, s, bench, client)
}

func showSteps(s *console.Streams, steps []workbench.Step) {
	s.Say("session.world-runs")
	for _, step := range steps {
		s.Printf("  %s\n", s.Cyan(strings.ReplaceAll(console.Safe(step.Line), "\n", "\n  ")))
		for _, line := range step.Typed {
			if line == labs.AnswerEOF {
				line = "Ctrl-D"
			}
			s.Printf("    %s\n", s.Dim(s.Text("session.world-types", "line", line)))
		}
	}
}

// keepLog keeps the model's log in a file of the sandbox, as this terminal would show it.
func keepLog(ctx context.Context, s console.Streams, bench *workbench.Bench) {
	bench.Follow(ctx, func(journal mockllm.Journal) {
		var text bytes.Buffer
		s.Out, s.Err = &text, &text
		(&console.Log{Streams: &s}).Show(journal)
		_ = bench.Put(ctx, path.Base(logFile), text.Bytes()) // a full sandbox keeps the last one
	})
}

// shellAgain runs a shell, and a new one in a fresh world each time that the student types "again".
func shellAgain(ctx context.Context, s *console.Streams, bench *workbench.Bench, client *daemon.Client) error {
	const again = 75
	start := fmt.Sprintf("PS1='check:$PWD$ '; HISTFILE=%s\nlog() { cat %s; }\nagain() { exit %d; }\n", historyFile, logFile, again)
	line := fmt.Sprintf("export ENV=%s; command -v bash >/dev/null && exec bash --rcfile $ENV; exec sh", startFile)
	keys := readAhead(s.In)
	for {
		history := strings.Join(bench.Commands(), "\n") + "\n"
		if err := errors.Join(bench.Put(ctx, path.Base(startFile), []byte(start)), bench.Put(ctx, path.Base(historyFile), []byte(history))); err != nil {
			return err
		}
		over := make(chan struct{})
		exit, err := attach(ctx, s, client, line, typing{keys, over})
		close(over)
		if err != nil || exit != again {
			return err
		}
		if err := bench.Replant(ctx); err != nil {
			return err
		}
		s.Say("session.world-fresh")
		client = daemon.Connect(ctx, bench, notifier(s))
	}
}
