package session

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"

	"example.com/lab/docker"
	"example.com/lab/internal/app"
	"example.com/lab/internal/base/blame"
	"example.com/lab/internal/base/msg"
	"example.com/lab/internal/engine"
	"example.com/lab/internal/modelserver"
	"example.com/lab/internal/render/console"
	"example.com/lab/internal/session/daemon"
	"example.com/lab/internal/session/workbench"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
)

// holdVariable makes `lab up` the background process, and names its engine.
const holdVariable = "LAB_UP_HOLD"

// UpOptions are the arguments and flags of `lab up`.
type UpOptions struct {
	Lab, Dir string
	Prefix   Prefix
	Live     modelserver.Live
	// Args is the command line, without the program.
	Args []string
}

// Up starts a sandbox for a lab's walk-through, which a background process keeps
// up. That process gets this one's command line, so no flag can be lost on the way.
func (s Student) Up(ctx context.Context, engines *app.Engines, o UpOptions) error {
	lab, err := s.Enter(ctx, o.Lab, o.Dir)
	if err != nil {
		return err
	}
	endpoint, err := daemon.Find(string(o.Prefix))
	if err != nil {
		return err
	}
	o.Dir, err = s.WorkDir(lab, o.Dir)
	if err != nil {
		return err
	}
	if chosen := os.Getenv(holdVariable); chosen != "" {
		engines.Engine = chosen
		signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // late progress finds nobody listening
		return endpoint.Serve(ctx, s.IO.Out, func(progress io.Writer) (*workbench.Bench, error) {
			return s.openBench(ctx, engines, lab, o, progress)
		})
	}
	// Whatever can be wrong is found before a sandbox that is up is replaced.
	if _, err := o.Live.Open(nil); err != nil {
		return err
	}
	if err := workbench.CheckFolder(lab, o.Dir); err != nil {
		return err
	}
	launcher, err := engines.Launcher(ctx, lab)
	if err != nil {
		return err
	}
	if old, err := o.Prefix.dial(s.IO); err == nil {
		if err := old.Down(ctx, false); err != nil {
			return o.Prefix.refused(s.IO.Lang, err)
		}
		s.IO.Note(msg.New("session.replaced-sandbox"))
	}
	chosen := launcher.Info().Engine
	held := chosen
	if chosen == "podman" && engines.Engine != chosen {
		held = "docker" // which finds the same Podman again, even through DOCKER_HOST
	}
	if err := endpoint.Spawn(ctx, o.Args, holdVariable+"="+held, s.IO.Err, notifier(s.IO)); err != nil {
		return err
	}
	s.showUp(lab, o, chosen)
	return nil
}

// openBench runs in the background process.
func (s Student) openBench(ctx context.Context, engines *app.Engines, lab *labs.Lab, o UpOptions, progress io.Writer) (*workbench.Bench, error) {
	launcher, err := engine.Prepare(ctx, engine.Options{Name: engines.Engine, Cluster: engines.Cluster, Lang: s.IO.Lang, Progress: progress, Containers: o.Prefix.names()}, lab)
	if err != nil {
		return nil, err
	}
	bench, err := workbench.Open(ctx, launcher, lab, o.Dir)
	if errors.Is(err, docker.ErrNameTaken) {
		return nil, blame.Input(msg.New("session.name-taken", "why", err))
	}
	if err != nil {
		return nil, err
	}
	ask, err := o.Live.Open(bench.Notify)
	if err == nil && ask == nil {
		ask, err = modelserver.StudentsModel(lab, bench.Notify)
	}
	if err == nil && ask != nil {
		err = bench.Relay(ctx, ask)
	}
	if err != nil {
		return nil, errors.Join(err, bench.Close())
	}
	return bench, nil
}

func (s Student) showUp(lab *labs.Lab, o UpOptions, chosen string) {
	p := o.Prefix
	s.IO.Say("session.up", "lab", app.ShortID(lab.ID), "project", labs.ProjectDir, "dir", o.Dir)
	once := p.command(s.IO.Lang, "shell") + " -- ls"
	if chosen == "docker" || chosen == "podman" {
		once = chosen + " exec -w " + labs.ProjectDir + " " + p.names().Agent + " ls"
	}
	s.IO.Offers([][2]string{
		{p.command(s.IO.Lang, "shell"), s.IO.Text("session.up-shell")}, {once, s.IO.Text("session.up-once")},
		{p.command(s.IO.Lang, "log"), s.IO.Text("session.up-log")}, {p.command(s.IO.Lang, "down"), s.IO.Text("session.up-down")},
	})
}

// Down removes a running sandbox, once the student's work is safe or if it is forced.
func Down(ctx context.Context, streams *console.Streams, prefix Prefix, force bool) error {
	client, err := prefix.dial(streams)
	if errors.Is(err, daemon.ErrNotUp) {
		streams.Say("session.none-up")
		return nil
	}
	if err == nil {
		err = client.Down(ctx, force)
	}
	if err != nil {
		return prefix.refused(streams.Lang, err)
	}
	streams.Say("session.down")
	return nil
}

// LogOptions are the flags of `lab log`.
type LogOptions struct {
	Prefix             Prefix
	Full, JSON, Follow bool
}

// Log prints what the model of a running sandbox was sent, and what it answered.
func Log(ctx context.Context, streams *console.Streams, o LogOptions) error {
	client, err := o.Prefix.dial(streams)
	if err != nil {
		return err
	}
	view := &console.Log{Streams: streams, Full: o.Full}
	err = client.Journal(ctx, o.Follow, func(journal mockllm.Journal) error {
		if !o.JSON {
			view.Show(journal)
			return nil
		}
		journal.Exchanges = append([]mockllm.Exchange{}, journal.Exchanges...) // a list, even when empty
		return streams.JSON(struct {
			Format int `json:"format"`
			mockllm.Journal
		}{1, journal})
	})
	if o.Follow && ctx.Err() != nil {
		return nil //nolint:nilerr // Ctrl-C is how following ends
	}
	return err
}
