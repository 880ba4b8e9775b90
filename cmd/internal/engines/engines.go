// Package engines chooses the engine that a command runs on.
package engines

import (
	"context"
	"fmt"
	"io"
	"strings"

	"example.com/lab/docker"
	"example.com/lab/labs"
	"example.com/lab/runner"
	"example.com/lab/runner/local"
)

// Names are the values of --engine.
var Names = []string{"auto", "docker", "local", "kubernetes"}

// Options say which engine to use.
type Options struct {
	// Name is one of Names. Empty means "auto".
	Name string
	// Progress, if set, is told of pulls and builds.
	Progress io.Writer
	// Notify, if set, is told in one line which engine "auto" chose, and why.
	Notify func(line string)
	// Containers, if set, are the containers' names on Docker.
	Containers docker.Names
}

// Prepare readies the chosen engine for a lab.
func Prepare(ctx context.Context, opts Options, lab *labs.Lab) (runner.Launcher, error) {
	if opts.Notify == nil {
		opts.Notify = func(string) {}
	}
	switch opts.Name {
	case "", "auto":
		return prepareAuto(ctx, opts, lab)
	case "docker":
		launcher, err := prepareDocker(ctx, opts, lab)
		if err != nil && ctx.Err() == nil {
			err = fmt.Errorf("%w\nRun `lab doctor` for help, or try --engine local", err)
		}
		return launcher, err
	case "local":
		return local.Engine{Progress: opts.Progress}.Prepare(ctx, lab)
	case "kubernetes":
		return prepareKubernetes(ctx, opts, lab)
	default:
		return nil, fmt.Errorf("there is no engine %q; choose from %s", opts.Name, strings.Join(Names, ", "))
	}
}

func prepareAuto(ctx context.Context, opts Options, lab *labs.Lab) (runner.Launcher, error) {
	launcher, noDocker := prepareDocker(ctx, opts, lab)
	if noDocker == nil {
		opts.Notify("Engine: docker, because it answers and has the lab's image")
		return launcher, nil
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	launcher, noLocal := local.Engine{Progress: opts.Progress}.Prepare(ctx, lab)
	if noLocal != nil {
		return nil, fmt.Errorf("no engine can run this lab\ndocker: %w\nlocal: %w", noDocker, noLocal)
	}
	// What follows a colon is Docker's own wording, which --engine docker shows.
	why, _, _ := strings.Cut(noDocker.Error(), ": ")
	opts.Notify("Engine: local, because " + why)
	return launcher, nil
}

func prepareDocker(ctx context.Context, opts Options, lab *labs.Lab) (runner.Launcher, error) {
	engine, err := docker.Connect(ctx, docker.Options{Progress: opts.Progress, Names: opts.Containers})
	if err != nil {
		return nil, err
	}
	launcher, err := engine.Prepare(ctx, lab)
	if err != nil {
		return nil, err
	}
	return withSweeper(launcher, engine.Owner()), nil
}
