package daemon

import (
	"context"
	"errors"
	"io"
	"net"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"example.com/lab/internal/base/blame"
	"example.com/lab/internal/base/frame"
	"example.com/lab/internal/base/msg"
	"example.com/lab/internal/session/workbench"
	"example.com/lab/mockllm"
	"example.com/lab/runner"
)

// clientTimeout is how long a client may leave output unread. All that time
// the whole sandbox waits for it.
const clientTimeout = 30 * time.Second

// server serves a workbench.
type server struct {
	bench *workbench.Bench
	// release gives up the endpoint.
	release func()
}

// take makes the endpoint this process's.
func (e Endpoint) take() (listener net.Listener, release func(), err error) {
	lock := flock.New(e.lockFile())
	free, err := lock.TryLock()
	if err == nil && !free {
		err = ErrTaken
	}
	if err == nil {
		listener, err = e.listen()
	}
	if err != nil {
		lock.Close()
		return nil, nil, err
	}
	return listener, sync.OnceFunc(func() {
		listener.Close()
		lock.Close()
	}), nil
}

// Serve opens a workbench, tells [Endpoint.Spawn] on ready how that went, and serves
// it until `lab down`, the end of the context or that of the sandbox. Spawn
// also shows what open writes to progress, and the workbench's first notices.
func (e Endpoint) Serve(ctx context.Context, ready io.Writer, open func(progress io.Writer) (*workbench.Bench, error)) error {
	var bench *workbench.Bench
	parent := &link{frames: frame.NewConn(nil, ready, 0)}
	listener, release, err := e.take()
	if err == nil {
		defer release()
		bench, err = open(stream{parent, opStderr})
	}
	if err == nil {
		flushNotices(bench, parent)
	}
	untold := parent.send(opDone, outcomeOf(0, err), nil)
	if err != nil {
		return err
	}
	if untold == nil {
		(&server{bench, release}).accept(ctx, listener)
	}
	return errors.Join(untold, bench.Close())
}

// Share serves a workbench that its caller owns, until the context or the
// sandbox ends. `lab down` and `lab up` can end the sandbox.
func (e Endpoint) Share(ctx context.Context, bench *workbench.Bench) error {
	listener, release, err := e.take()
	if err != nil {
		return err
	}
	defer release()
	(&server{bench, release}).accept(ctx, listener)
	return nil
}

// Connect returns a client of a workbench in this process.
func Connect(ctx context.Context, bench *workbench.Bench, notify func(msg.Message)) *Client {
	near, far := net.Pipe()
	go (&server{bench, func() {}}).serve(ctx, newLink(far, 0))
	return &Client{link: newLink(near, 0), notify: notify}
}

func (s *server) accept(ctx context.Context, listener net.Listener) {
	var clients sync.WaitGroup
	defer clients.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		select {
		case <-ctx.Done():
		case <-s.bench.Done():
		}
		listener.Close()
	}()
	for {
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		clients.Go(func() { s.serve(ctx, newLink(conn, clientTimeout)) })
	}
}

func (s *server) serve(ctx context.Context, l *link) {
	defer l.Close()
	keep := context.AfterFunc(ctx, func() { l.Close() })
	first, err := l.frames.Read()
	if err != nil || !keep() {
		return
	}
	var exit int
	switch first.Op {
	case opRun:
		exit, err = s.run(ctx, l, first)
	case opJournal:
		var journal mockllm.Journal
		journal, err = s.bench.Journal(ctx)
		if err == nil {
			err = l.send(opLog, journal, nil)
		}
	case opFollow:
		s.follow(ctx, l)
		_ = l.send(opDone, outcome{}, nil) // the notices are for whoever ended the sandbox
		return
	case opDown:
		err = s.down(context.WithoutCancel(ctx), first)
	}
	flushNotices(s.bench, l)
	_ = l.send(opDone, outcomeOf(exit, err), nil) // a client that has left needs no answer
}

func (s *server) down(ctx context.Context, request frame.Frame) error {
	var force bool
	if err := request.Decode(&force); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	err := s.bench.Down(ctx, force)
	if !blame.IsInput(err) {
		s.release() // the next `lab up` may follow at once
	}
	return err
}

// follow sends the journal for as long as the client stays.
func (s *server) follow(ctx context.Context, l *link) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() {
		_, _ = l.frames.Read() // the client says no more, so this returns when it has left
		cancel()
	}()
	s.bench.Follow(ctx, func(journal mockllm.Journal) { _ = l.send(opLog, journal, nil) })
}

// passNotices sends notices until the context ends.
func (s *server) passNotices(ctx context.Context, l *link) {
	for {
		select {
		case notice := <-s.bench.Notices():
			_ = l.send(opNotice, notice, nil)
		case <-ctx.Done():
			return
		}
	}
}

// flushNotices sends the notices that are waiting.
func flushNotices(bench *workbench.Bench, l *link) {
	for _, notice := range bench.Unread() {
		_ = l.send(opNotice, notice, nil)
	}
}

// run runs a command for as long as its client stays.
func (s *server) run(ctx context.Context, l *link, request frame.Frame) (int, error) {
	var c Command
	if err := request.Decode(&c); err != nil {
		return 0, err
	}
	command := runner.Command{Line: c.Line, Stdout: stream{l, opStdout}, Stderr: stream{l, opStderr}}
	if c.Size != nil {
		command.PTY, command.Rows, command.Cols = true, c.Size.Rows, c.Size.Cols
	}
	process, err := s.bench.Start(ctx, command)
	if err != nil {
		return 0, err
	}
	running, cancel := context.WithCancelCause(ctx)
	var notices sync.WaitGroup
	defer notices.Wait()
	defer cancel(nil)
	notices.Go(func() { s.passNotices(running, l) })
	go func() { cancel(feed(running, l, process)) }()

	exit, err := process.Wait(running)
	if err != nil && (ctx.Err() != nil || process.Kill(ctx) != nil) {
		return 0, errEnded
	}
	return exit, err
}

// feed passes a client's input on, and returns why it ended.
func feed(ctx context.Context, l *link, process *workbench.Process) error {
	for {
		f, err := l.frames.Read()
		switch {
		case err != nil:
		case f.Op == opResize:
			var size Size
			if err = f.Decode(&size); err == nil {
				err = process.Resize(ctx, size.Rows, size.Cols)
			}
		case f.Op == opEOF:
			err = process.CloseInput(ctx)
		default:
			err = process.Input(ctx, f.Data)
		}
		if err != nil {
			return err
		}
	}
}
