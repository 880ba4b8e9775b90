package runner

import (
	"cmp"
	"context"
	"io"
	"maps"
	"slices"
	"sync"

	"example.com/lab/labs"
	"example.com/lab/mockllm"
	"example.com/lab/runner/internal/packages"
	"example.com/lab/runner/internal/wire"
)

// Command is a shell command to run in a sandbox.
type Command struct {
	Line string
	// Dir is [labs.ProjectDir] if empty.
	Dir string
	// Env is laid over the variables that every program gets.
	Env map[string]string
	// PTY runs the command on a terminal, where all output is Stdout.
	PTY        bool
	Rows, Cols int
	// Stdout and Stderr get the output as it comes, one write at a time.
	// While they block, the whole sandbox waits. Nil discards.
	Stdout, Stderr io.Writer

	// service lets the command outlive a step.
	service bool
	// fork, if set, is Line as the fork server can start it.
	fork *warmStart
	// warmLine, if set, runs in place of Line.
	warmLine string
}

// Environment returns the variables that every program in a sandbox gets.
func Environment() map[string]string {
	env := map[string]string{
		"HOME": labs.HomeDir, "USER": "node", "LANG": "C.UTF-8", "TZ": "UTC",
		// On a pipe, Python would hold back a question that a terminal shows.
		pythonUnbuffered:          "1",
		"PYTHONDONTWRITEBYTECODE": "1",
	}
	maps.Copy(env, mockllm.Environment(modelURL, modelKey))
	return env
}

const (
	modelURL = "http://ai:4000"
	modelKey = "lab"

	pythonUnbuffered = "PYTHONUNBUFFERED"
)

// Process is a started command.
type Process struct {
	sandbox        *Sandbox
	id             uint32
	stdout, stderr io.Writer

	exited, drained event
	// exit is set before exited fires.
	exit int
}

// event is a channel that closes once, however often the sandbox says so.
type event struct {
	c    chan struct{}
	once sync.Once
}

func (e *event) fire(set func()) {
	e.once.Do(func() {
		set()
		close(e.c)
	})
}

func (e *event) fired() bool {
	select {
	case <-e.c:
		return true
	default:
		return false
	}
}

// Start starts a command. The context bounds only that.
func (s *Sandbox) Start(ctx context.Context, c Command) (*Process, error) {
	p := &Process{sandbox: s, id: s.agent.NextID(), stdout: cmp.Or(c.Stdout, io.Discard), stderr: cmp.Or(c.Stderr, io.Discard)}
	p.exited.c, p.drained.c = make(chan struct{}), make(chan struct{})

	command := wire.Command{
		Line: cmp.Or(c.warmLine, c.Line), Dir: cmp.Or(c.Dir, labs.ProjectDir), Env: s.variables(c),
		PTY: c.PTY, Rows: c.Rows, Cols: c.Cols, Service: c.service,
	}
	if c.fork != nil {
		command.Argv, command.ArgvEnv = c.fork.argv, c.fork.env
	}

	s.processes.Store(p.id, p)
	if _, err := s.agent.Send(ctx, wire.OpStart, p.id, command, nil); err != nil {
		s.processes.Delete(p.id)
		return nil, agentError(err)
	}
	return p, nil
}

// variables returns a command's environment as NAME=value, sorted.
func (s *Sandbox) variables(c Command) (pairs []string) {
	env := Environment()
	if s.hasPackages {
		// Unlike PYTHONPATH, it comes after the standard library, and .pth files work.
		env["PYTHONUSERBASE"] = packages.PythonDir
		env["TIKTOKEN_CACHE_DIR"] = packages.TiktokenDir
	}
	if c.PTY {
		env["TERM"], env[pythonUnbuffered] = "xterm", ""
	}
	maps.Copy(env, c.Env)
	for _, name := range slices.Sorted(maps.Keys(env)) {
		pairs = append(pairs, name+"="+env[name])
	}
	return pairs
}

func (s *Sandbox) canStart(ctx context.Context) bool {
	_, err := s.Start(ctx, Command{Line: ":", Dir: "/"})
	return err == nil
}

func (s *Sandbox) onAgentEvent(f wire.Frame) {
	found, ok := s.processes.Load(f.ID)
	if !ok {
		return
	}
	// A writer that fails has lost its reader, which does not end the process.
	switch p := found.(*Process); f.Op {
	case wire.OpStdout:
		_, _ = p.stdout.Write(f.Data)
	case wire.OpStderr:
		_, _ = p.stderr.Write(f.Data)
	case wire.OpExited:
		p.exited.fire(func() {
			if f.Decode(&p.exit) != nil {
				p.exit = -1
			}
		})
		p.forgetIfOver()
	case wire.OpDrained:
		p.drained.fire(func() {})
		p.forgetIfOver()
	default:
	}
}

func (p *Process) forgetIfOver() {
	if p.exited.fired() && p.drained.fired() {
		p.sandbox.processes.Delete(p.id)
	}
}

// Input queues bytes for the process's standard input.
func (p *Process) Input(ctx context.Context, data []byte) error {
	_, err := p.sandbox.agent.Send(ctx, wire.OpInput, p.sandbox.agent.NextID(), p.id, data)
	return agentError(err)
}

// CloseInput ends standard input, after what is queued.
func (p *Process) CloseInput(ctx context.Context) error {
	return p.sandbox.callAgent(ctx, wire.OpCloseInput, p.id, nil)
}

// Resize changes the size of the process's terminal.
func (p *Process) Resize(ctx context.Context, rows, cols int) error {
	return p.sandbox.callAgent(ctx, wire.OpResize, wire.Resize{Process: p.id, Rows: rows, Cols: cols}, nil)
}

// Kill ends the process and those that it started.
func (p *Process) Kill(ctx context.Context) error {
	return p.sandbox.callAgent(ctx, wire.OpKill, p.id, nil)
}

// Wait returns the exit code, once all that the process itself wrote has been
// passed on. Children that it left in the background may write more.
func (p *Process) Wait(ctx context.Context) (int, error) {
	select {
	case <-p.exited.c:
	case <-p.sandbox.Done():
		return 0, p.sandbox.Err()
	case <-ctx.Done():
		return 0, context.Cause(ctx)
	}
	if p.drained.fired() {
		return p.exit, nil
	}
	return p.exit, p.sandbox.callAgent(ctx, wire.OpSettle, nil, nil)
}
