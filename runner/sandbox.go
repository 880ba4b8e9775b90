package runner

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"

	"example.com/lab/internal/base/frame"
	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
	"example.com/lab/runner/internal/packages"
	"example.com/lab/runner/internal/wire"
)

// Bounds on one frame from each process.
const (
	maxAgentFrame = 64 << 20
	maxAIFrame    = 256 << 20
)

// Sandbox is a running pair: its files, its processes and its model.
// Its methods are safe for concurrent use.
type Sandbox struct {
	pair      Pair
	agent, ai *wire.Client
	processes sync.Map // id to *Process
	asker     atomic.Pointer[mockllm.Asker]
	index     atomic.Pointer[http.Handler]
	greeting  wire.Greeting
	// hasPackages means that it shows them, read-only.
	hasPackages bool
	asks        sync.Map // id of a relayed request to its context.CancelFunc
	// workingInterpreters has the names of those that were seen to start.
	workingInterpreters sync.Map
	// modelDone gets a value when the model has no more to say.
	modelDone chan struct{}
	// modelHolds gets the text behind which a reply has paused.
	modelHolds chan string
	done       chan struct{}
}

// Open starts a pair and waits until it is ready. The context bounds only that.
func Open(ctx context.Context, launcher Launcher, limits labs.Limits) (*Sandbox, error) {
	pair, err := launcher.Start(ctx)
	if err != nil {
		return nil, err
	}
	s := &Sandbox{pair: pair, hasPackages: archiveOf(launcher) != "", modelDone: make(chan struct{}, 1), modelHolds: make(chan string, 64)}
	s.ai = wire.NewClient(frame.NewConn(pair.AI(), pair.AI(), maxAIFrame), s.onModelEvent)
	if err := s.greet(ctx, launcher, limits); err != nil {
		// An engine may know more than that a stream ended.
		return nil, errors.Join(msg.New("runner.not_started", "why", err), pair.Lost(ctx), s.Close())
	}
	return s, nil
}

// greet connects to a new agent, and waits until it and the model answer.
func (s *Sandbox) greet(ctx context.Context, launcher Launcher, limits labs.Limits) error {
	agent := wire.NewClient(frame.NewConn(s.pair.Agent(), s.pair.Agent(), maxAgentFrame), s.onAgentEvent)
	done := make(chan struct{})
	s.agent, s.done = agent, done
	go func() {
		select {
		case <-agent.Dead():
		case <-s.ai.Dead():
		}
		close(done)
	}()
	hello := wire.Hello{
		Path: launcher.Info().Path, Memory: int64(limits.Memory), Disk: int64(limits.Disk), Processes: limits.Processes,
	}
	if s.hasPackages {
		hello.MorePath = []string{packages.PythonDir + "/bin", packages.NodeDir + "/.bin"}
	}
	return errors.Join(s.callAgent(ctx, wire.OpHello, hello, &s.greeting), s.callModel(ctx, wire.OpHello, nil, nil))
}

// Done is closed when either process of the pair is gone.
func (s *Sandbox) Done() <-chan struct{} { return s.done }

// Err says why Done is closed, and is nil before.
func (s *Sandbox) Err() error {
	if err := s.ai.Err(); err != nil {
		return modelError(err)
	}
	return agentError(s.agent.Err())
}

// Close removes the pair.
func (s *Sandbox) Close() error { return s.pair.Close() }

// Reset kills every process and empties the scratch folders.
func (s *Sandbox) Reset(ctx context.Context) error {
	_, err := s.reset(ctx)
	return err
}

// reset reports whether it kept the app folder, as it does while that is sealed.
func (s *Sandbox) reset(ctx context.Context) (keptApp bool, err error) {
	err = s.callAgent(ctx, wire.OpReset, nil, &keptApp)
	return keptApp, err
}

// scrub removes all that programs have left in either process, and says what remains.
func (s *Sandbox) scrub(ctx context.Context) (left wire.Left, err error) {
	for range 2 {
		if err := s.callAgent(ctx, wire.OpScrub, nil, &left); err != nil || !left.Sockets {
			return left, errors.Join(err, s.LoadScript(ctx, mockllm.Script{}))
		}
		// The model server may not have closed its ends yet.
		if err := s.callModel(ctx, wire.OpQuiet, nil, nil); err != nil {
			return left, err
		}
	}
	return left, nil
}

func (s *Sandbox) callAgent(ctx context.Context, op wire.Op, body, reply any) error {
	return agentError(s.agent.Call(ctx, op, body, reply))
}

func agentError(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("agent container: %w", err)
}
