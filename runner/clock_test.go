package runner_test

import (
	"bytes"
	"io"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"example.com/lab/grader"
	"example.com/lab/internal/base/frame"
	"example.com/lab/runner"
	"example.com/lab/runner/internal/wire"
)

// relayPair passes the supervisor's frames through a function.
type relayPair struct {
	runner.Pair
	io.Reader
}

func (p relayPair) Agent() io.ReadWriter        { return p }
func (p relayPair) Write(b []byte) (int, error) { return p.Pair.Agent().Write(b) }

func relayed(pair runner.Pair, change func(*wire.Frame)) runner.Pair {
	r, w := io.Pipe()
	go func() {
		for conn := frame.NewConn(pair.Agent(), w, 1<<20); ; {
			f, err := conn.Read()
			if err == nil {
				change(&f)
				err = conn.Write(f)
			}
			if err != nil {
				w.CloseWithError(err)
				return
			}
		}
	}()
	return relayPair{pair, r}
}

func TestASlowAnswerIsNotTheProgramsTime(t *testing.T) {
	t.Parallel()
	lab := newLab(t, `checks: {id: it, title: It, steps: {run: "{{entry}}", timeout: 1s, answers: [y], stdout: {contains: "<y>"}}}`)
	engine := newLauncher(t, lab)
	engine.tamper = func(_ int32, pair runner.Pair) (runner.Pair, error) {
		var asked bool
		return relayed(pair, func(f *wire.Frame) {
			if asked && f.Op == wire.OpOK {
				asked = false
				time.Sleep(1500 * time.Millisecond)
			}
			asked = asked || bytes.Contains(f.Data, []byte("(y/N)"))
		}), nil
	}
	result, _ := runner.New(engine, lab).Run(t.Context(), runner.Job{Submission: script(`echo '(y/N)'; read -r a; sleep 0.1; echo "<$a>"`)})
	wantStatuses(t, result, grader.Passed)
}

// TestABusyMachine forges the supervisor's account of how long a program waited for a CPU.
func TestABusyMachine(t *testing.T) {
	for name, test := range map[string]struct {
		program string
		// waited is the account at the nth look, from 1.
		waited func(n int64) time.Duration
		want   grader.Status
	}{
		"a program that had its time fails":       {"sleep 60", func(int64) time.Duration { return 0 }, grader.Failed},
		"waiting is given back in a second run":   {"sleep 0.6", func(int64) time.Duration { return 2 * time.Second }, grader.Passed},
		"a loop still fails in the second run":    {"sleep 60", func(int64) time.Duration { return 200 * time.Millisecond }, grader.Failed},
		"a program that never gets a CPU is ours": {"sleep 60", func(n int64) time.Duration { return time.Duration(n) * time.Second }, grader.Error},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			lab := newLab(t, `checks: {id: it, title: It, steps: {run: "{{entry}}", timeout: 300ms, exit: 0}}`)
			engine := newLauncher(t, lab)
			var looks atomic.Int64
			engine.tamper = func(_ int32, pair runner.Pair) (runner.Pair, error) {
				return relayed(pair, func(f *wire.Frame) {
					// No other reply of the supervisor is a bare number.
					if _, err := strconv.Atoi(string(f.Body)); f.Op == wire.OpOK && err == nil {
						*f, _ = frame.New(f.Op, f.ID, test.waited(looks.Add(1)), nil)
					}
				}), nil
			}
			result, _ := runner.New(engine, lab).Run(t.Context(), runner.Job{Submission: script(test.program)})
			if test.want == grader.Error {
				wantNotGraded(t, result, "too busy")
			} else {
				wantStatuses(t, result, test.want)
			}
		})
	}
}

// TestWaitingForACPUIsNoPause forges that account in a case that expects a pause.
func TestWaitingForACPUIsNoPause(t *testing.T) {
	const ask = `curl -s -H "Authorization: Bearer lab" -d '{"model":"lab","messages":[{"role":"user","content":"Hi"}]}' $OPENAI_BASE_URL/chat/completions`
	for name, test := range map[string]struct {
		// accounts are the time waited and the time computed, for each run.
		accounts []time.Duration
		want     grader.Status
	}{
		"a run with a CPU counts":         {[]time.Duration{0, time.Second}, grader.Passed},
		"a run that waited is repeated":   {[]time.Duration{time.Second, time.Second, 2 * time.Second, time.Second}, grader.Passed},
		"a run with no CPU twice is ours": {[]time.Duration{time.Second, 0, 2 * time.Second, 0}, grader.Error},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			lab := newLab(t, `checks: {id: it, title: It, model: [{say: One}, {say: Two}], steps: "{{entry}}", expect: {request: {which: "2", waited: 100ms}}}`)
			engine := newLauncher(t, lab)
			var looks atomic.Int64
			engine.tamper = func(_ int32, pair runner.Pair) (runner.Pair, error) {
				return relayed(pair, func(f *wire.Frame) {
					if _, err := strconv.Atoi(string(f.Body)); f.Op == wire.OpOK && err == nil {
						look := int(looks.Add(1) - 1)
						*f, _ = frame.New(f.Op, f.ID, test.accounts[look%len(test.accounts)], nil)
					}
				}), nil
			}

			result, _ := runner.New(engine, lab).Run(t.Context(), runner.Job{Submission: script(ask + "; sleep 0.1; " + ask)})
			if test.want == grader.Error {
				wantNotGraded(t, result, "too busy")
			} else {
				wantStatuses(t, result, test.want)
			}
			if got := int(looks.Load()); got != len(test.accounts) {
				t.Errorf("the account was read %d times, want %d", got, len(test.accounts))
			}
		})
	}
}
