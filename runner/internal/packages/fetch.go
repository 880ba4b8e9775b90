package packages

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"example.com/lab/grader"
	"example.com/lab/internal/base/manifest"
	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
	"example.com/lab/runner/internal/packages/index"
)

// work is the installers' folder. The archive is made of what they leave in it.
const work = labs.ProjectDir

// installer runs uv and npm for one declaration.
type installer struct {
	sandbox  Sandbox
	declared *declared
	relay    *index.Relay
	// url is the relay's, in the sandbox.
	url      string
	cacheDir string
	progress func(msg.Message)
	// pythonIndex and nodeIndex wait until the relay knows this machine's settings.
	pythonIndex, nodeIndex func() error

	outcome
	// site is the folder of Python's packages, once they are installed.
	site string
}

// fetch installs what is declared, or else the saved versions, and puts it into the store.
func fetch(ctx context.Context, r Request, d *declared, s store) (found outcome, err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	ctx, stop := context.WithTimeoutCause(ctx, maxTime, msg.New("packages.too-slow", "count", int(maxTime.Minutes())))
	defer stop()
	defer func() {
		// An installer takes an index in trouble for one that lacks the package.
		err = cmp.Or(context.Cause(ctx), err)
	}()

	var telling sync.Mutex
	in := &installer{declared: d, relay: index.NewRelay(cancel), cacheDir: s.dir, progress: func(line msg.Message) {
		telling.Lock()
		defer telling.Unlock()
		r.Progress(line)
	}}
	defer in.relay.Close()
	defer in.showProgress()()

	// Starting the sandbox and asking this machine's pip and npm take about as long.
	start := sync.OnceValues(func() (Sandbox, error) { return r.Start(ctx) })
	in.readSettings(ctx, start)
	if in.sandbox, err = start(); err != nil {
		return outcome{}, err
	}
	defer in.sandbox.Close()
	if in.url, err = in.sandbox.Serve(ctx, in.relay); err != nil {
		return outcome{}, err
	}
	if err := in.install(ctx, r.saved()); err != nil {
		return outcome{}, err
	}
	in.relay.Close()
	if err := context.Cause(ctx); err != nil {
		return outcome{}, err
	}
	if _, ok := s.archive(in.Versions); ok || in.Versions.Empty() {
		return in.outcome, nil
	}
	return in.outcome, in.finish(ctx, s)
}

func (in *installer) readSettings(ctx context.Context, start func() (Sandbox, error)) {
	inSandbox := func(ctx context.Context, words ...string) (string, error) {
		sandbox, err := start()
		if err != nil {
			return "", err
		}
		return run(ctx, sandbox, manifest.Quote(words...))
	}
	in.pythonIndex = sync.OnceValue(func() error {
		sources, err := index.ForPython(ctx, inSandbox)
		in.relay.UsePython(sources)
		return err
	})
	in.nodeIndex = sync.OnceValue(func() error {
		sources, err := index.ForNode(ctx, inSandbox)
		in.relay.UseNode(sources)
		return err
	})
	// Whoever needs the settings gets the errors.
	if in.declared.Python != nil {
		go func() { _ = in.pythonIndex() }()
	}
	if in.declared.Node != nil {
		go func() { _ = in.nodeIndex() }()
	}
}

func (in *installer) install(ctx context.Context, saved grader.Versions) error {
	if len(saved.Python) > 0 || saved.Empty() && in.declared.Python != nil {
		if err := in.installPython(ctx, saved); err != nil {
			return err
		}
	}
	if in.declared.Node == nil || !saved.Empty() && len(saved.Node) == 0 {
		return nil
	}
	if err := in.installNode(ctx, saved); err != nil {
		return err
	}
	if !saved.Empty() {
		in.Versions.Node = saved.Node // another npm may spell the same lock in another way
	}
	return nil
}

// finish is the part that runs packages' own code. The versions are known by
// then, so no package can pass its archive off as that of others.
func (in *installer) finish(ctx context.Context, s store) error {
	if in.site != "" {
		if err := in.finishPython(ctx); err != nil {
			return err
		}
	}
	var described archive
	if len(in.Versions.Node) > 0 {
		var err error
		if described.Gaps, err = in.finishNode(ctx); err != nil {
			return err
		}
		if err = in.writeCodeCache(ctx); err != nil {
			return err
		}
	}
	return s.addArchive(in.Versions, described, func(to *archiveWriter) error { return in.pack(ctx, to) })
}

// missing reports a package that the index, which is seen to work, does not have.
func (in *installer) missing(w wanted, why msg.Message) {
	in.problem(msg.New("packages.missing", "file", w.File, "why", why))
	in.Missing = true
}

// showProgress tells of a long fetch until the function that it returns is called.
func (in *installer) showProgress() (stop func()) {
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		ticker := time.NewTicker(5 * time.Second)
		defer ticker.Stop()
		for began := time.Now(); ; {
			select {
			case <-ticker.C:
				files, size := in.relay.Fetched()
				in.progress(msg.New("packages.progress", "count", files, "megabytes", size>>20, "seconds", int(time.Since(began).Seconds())))
			case <-stopping:
				return
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}

// exitError is a command that failed, with what it printed.
type exitError struct{ output string }

func (e *exitError) Error() string { return excerpt(e.output) }

func (e *exitError) outOfRoom() bool {
	return strings.Contains(strings.ToLower(e.output), "no space left")
}

// run returns a command's standard output.
func run(ctx context.Context, sandbox Sandbox, line string) (string, error) {
	var stdout, stderr bytes.Buffer
	exit, err := sandbox.Run(ctx, line, &stdout, &stderr)
	if err != nil {
		return "", err
	}
	if exit != 0 {
		return "", cmp.Or[error](context.Cause(ctx), &exitError{stderr.String() + stdout.String()})
	}
	return stdout.String(), nil
}

// run leaves the relay's address, which means nothing to a reader, out of a failure.
func (in *installer) run(ctx context.Context, line string) (string, error) {
	printed, err := run(ctx, in.sandbox, line)
	if failed, ok := errors.AsType[*exitError](err); ok {
		failed.output = strings.ReplaceAll(failed.output, in.url, "")
	}
	return printed, err
}

// refused reports whether a command ran and failed, and not for want of room.
func refused(err error) bool {
	failed, ok := errors.AsType[*exitError](err)
	return ok && !failed.outOfRoom()
}

// explain words a tool's failure. Other errors, and nil, stay as they are.
func explain(tool string, err error) error {
	failed, ok := errors.AsType[*exitError](err)
	switch {
	case !ok:
		return err
	case failed.outOfRoom():
		return tooLarge()
	}
	return msg.New("packages.installer-failed", "tool", tool, "output", failed.Error())
}

func tooLarge() error { return msg.New("packages.too-large", "limit", labs.Size(maxInstalled)) }
