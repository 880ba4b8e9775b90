package runner

import (
	"context"
	"maps"
	"os"
	"slices"
	"strings"

	"example.com/lab/grader"
	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/manifest"
	"example.com/lab/labs"
	"example.com/lab/runner/internal/codecache"
	"example.com/lab/runner/internal/packages"
	"example.com/lab/runner/internal/wire"
)

// A program may start warm. Python then starts as a fork of a process that has already
// imported its packages, and Node with a code cache. This file chooses the steps. The
// supervisor starts Python cold wherever it has doubts.

// preloadSwitch, set to 0, makes every program start cold.
const preloadSwitch = "LAB_PRELOAD"

// warmStart is a step that does nothing but run a program.
type warmStart struct {
	step int
	argv []string
	// env holds the variables that the step's own `env` adds.
	env []string
}

// plainStarts returns the steps that run a program of the submission or of a package with this interpreter.
func plainStarts(w *World, interpreter string) (starts []*warmStart) {
	// A live case that had to run again would get other replies.
	if os.Getenv(preloadSwitch) == "0" || len(w.Services) > 0 || w.trial.Live {
		return nil
	}
	for i, line := range w.Steps {
		found := &warmStart{step: i, argv: manifest.LiteralWords(line)}
		if len(found.argv) > 0 && found.argv[0] == "env" {
			found.argv = found.argv[1:]
			for len(found.argv) > 0 && strings.Index(found.argv[0], "=") > 0 {
				found.env, found.argv = append(found.env, found.argv[0]), found.argv[1:]
			}
		}
		if len(found.argv) > 1 && found.argv[0] == interpreter && (found.runsFileIn(labs.AppDir) || found.runsFileIn(packages.NodeDir)) {
			starts = append(starts, found)
		}
	}
	return starts
}

func (s *warmStart) runsFileIn(dir string) bool { return strings.HasPrefix(s.argv[1], dir+"/") }

// findFork returns the first step that the fork server may start, or nil. The others start
// cold, so that no two processes of a case share a hash seed or what a package drew as it loaded.
func findFork(w *World) *warmStart {
	for _, start := range plainStarts(w, language.Python.Interpreter) {
		if start.runsFileIn(labs.AppDir) && !w.terminal && !w.trial.Steps[start.step].PTY {
			return start
		}
	}
	return nil
}

// linesWithCodeCache returns, by step, the commands that start Node with the code cache.
func linesWithCodeCache(w *World) map[int]string {
	lines := map[int]string{}
	for _, start := range plainStarts(w, language.JavaScript.Interpreter) {
		if slices.ContainsFunc(slices.AppendSeq(slices.Clone(start.env), maps.Keys(w.Env)), configuresNode) {
			continue
		}
		words := slices.Insert(start.argv, 1, codecache.Options()...)
		if len(start.env) > 0 {
			words = slices.Concat([]string{"env"}, start.env, words)
		}
		lines[start.step] = manifest.Quote(words...)
	}
	return lines
}

// configuresNode reports whether a variable, as NAME or NAME=value, may change which Node runs or how it loads modules.
func configuresNode(variable string) bool {
	name, _, _ := strings.Cut(variable, "=")
	return name == "PATH" || strings.HasPrefix(name, "NODE_") && name != "NODE_ENV"
}

// warmSteps are the steps of a case that start warm.
type warmSteps struct {
	// fork, if set, is the one that the fork server may start.
	fork *warmStart
	// lines has the command that stands in for each of Node's.
	lines map[int]string
}

func (s warmSteps) any() bool { return s.fork != nil || len(s.lines) > 0 }

// apply makes the command of a step start warm, if it is one of them.
func (s warmSteps) apply(step int, command *Command) {
	command.warmLine = s.lines[step]
	if s.fork != nil && s.fork.step == step {
		command.fork = s.fork
	}
}

// preload readies the sandbox for a case, before any of the case's files are there.
func (w *worker) preload(ctx context.Context, world *World) (steps warmSteps, err error) {
	mayStartWarm := w.loaded != w.startsCold
	if mayStartWarm && w.sandbox.greeting.HasCodeCache {
		steps.lines = linesWithCodeCache(world)
	}
	launcher, hasPackages := w.launcher.(packagesLauncher)
	if !hasPackages {
		return steps, nil
	}

	var fork *warmStart
	if mayStartWarm && launcher.preloadable {
		fork = findFork(world)
	}
	var running bool
	err = w.sandbox.callAgent(ctx, wire.OpPreload, w.preloadRequest(fork), &running)
	if running {
		steps.fork = fork
	}
	return steps, err
}

// preloadRequest asks for a fork server that has nothing of the case or the submission, or for none if fork is nil.
func (w *worker) preloadRequest(fork *warmStart) wire.Preload {
	if fork == nil {
		return wire.Preload{}
	}
	request := wire.Preload{Script: fork.argv[1], Env: w.sandbox.variables(Command{})}
	for _, variable := range fork.env {
		if folders, ok := strings.CutPrefix(variable, "PYTHONPATH="); ok {
			request.PythonPath = folders
		}
	}
	return request
}

// mayDifferCold reports whether a case with a warm start must run again without one. A warm
// start takes more memory, and a fork server a process. A fork that finds itself in doubt
// ends by a signal.
func mayDifferCold(e *grader.Evidence) bool {
	return showsCodeCache(e) || slices.ContainsFunc(e.Steps, func(s grader.Step) bool {
		return s.Stopped == grader.StopMemory || s.Stopped == grader.StopProcesses || s.Stopped == "" && s.Exit > 128
	})
}

// showsCodeCache reports whether anything that a program printed, sent or wrote may read otherwise with no code cache.
func showsCodeCache(e *grader.Evidence) bool {
	var texts []string
	for _, step := range e.Steps {
		texts = append(texts, step.Stdout, step.Stderr)
		texts = append(texts, step.Leftovers...)
		for _, change := range step.Changes {
			if change.Now != nil {
				texts = append(texts, string(change.Now.Content))
			}
		}
	}
	for _, exchange := range e.Journal.Exchanges {
		texts = append(texts, exchange.Body)
	}
	return slices.ContainsFunc(texts, codecache.Shows)
}
