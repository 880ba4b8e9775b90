package enginetest

import (
	"bytes"
	"context"
	"io"
	"testing"
	"time"

	"example.com/lab/runner"
)

func (s suite) start(t *testing.T) runner.Pair {
	t.Helper()
	// The context bounds the start, so the pair must outlive it.
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	pair, err := s.launcher.Start(ctx)
	must(t, err)
	t.Cleanup(func() { pair.Close() })
	return pair
}

func (s suite) wantNothingLeft(t *testing.T) {
	t.Helper()
	if n := s.Remaining(t); n != 0 {
		t.Errorf("%d left behind, want none", n)
	}
}

// drain returns a function that waits for the end of a stream.
func drain(t *testing.T, stream io.Reader) (wait func()) {
	ended := make(chan struct{})
	go func() {
		_, _ = io.Copy(io.Discard, stream)
		close(ended)
	}()
	return func() {
		t.Helper()
		select {
		case <-ended:
		case <-time.After(time.Minute):
			t.Fatal("the stream has not ended")
		}
	}
}

// crash makes the helper exit with an error, by sending it what is no request.
func crash(stream io.Writer) {
	go func() { _, _ = stream.Write(bytes.Repeat([]byte{0xff}, 64)) }()
}

func (s suite) testClose(t *testing.T) {
	pair := s.start(t)
	if s.Remaining(t) == 0 {
		t.Fatal("Config.Remaining does not see a running pair")
	}
	agentEnds, aiEnds := drain(t, pair.Agent()), drain(t, pair.AI())
	must(t, pair.Close())
	agentEnds()
	aiEnds()
	if _, err := pair.Agent().Write([]byte{0}); err == nil {
		t.Error("a write after Close succeeded")
	}
	must(t, pair.Close())
	s.wantNothingLeft(t)
}

func (s suite) testCancelledStart(t *testing.T) {
	for _, after := range []time.Duration{0, time.Millisecond, 100 * time.Millisecond} {
		ctx, cancel := context.WithTimeout(t.Context(), after)
		pair, err := s.launcher.Start(ctx)
		cancel()
		if err == nil {
			must(t, pair.Close())
			if after == 0 {
				t.Error("Start ignored a context that had ended")
			}
		}
		s.wantNothingLeft(t)
	}
}

func (s suite) testDeadSupervisor(t *testing.T) {
	pair := s.start(t)
	crash(pair.Agent())
	drain(t, pair.Agent())()
	if err := pair.Lost(t.Context()); err != nil {
		t.Errorf("Lost() = %v, want nil, because a program can bring its supervisor down", err)
	}
}

func (s suite) testDeadModel(t *testing.T) {
	pair := s.start(t)
	crash(pair.AI())
	drain(t, pair.AI())()
	if pair.Lost(t.Context()) == nil {
		t.Error("Lost() = nil, which would blame the program for the model server's end")
	}
}

func (s suite) testDisruption(t *testing.T) {
	pair := s.start(t)
	ends := drain(t, pair.Agent())
	s.Disrupt(t)
	ends()
	if pair.Lost(t.Context()) == nil {
		t.Error("Lost() = nil, which would blame the program for the disruption")
	}
}
