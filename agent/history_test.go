//go:build unix

package agent_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/lab/agent"
	"example.com/lab/mockllm"
)

// The model server refuses a call without its result, so a finished run also
// shows that no round was split.
func TestEveryRequestFitsTheBudget(t *testing.T) {
	random := rand.New(rand.NewPCG(28, 0))
	for range 12 {
		planted, turns := files{}, []mockllm.Turn{}
		for i := range 6 {
			name := fmt.Sprint("f", i)
			filler := []string{"x", "中", "\"\n", "<\x01"}[random.IntN(4)]
			planted[name] = "start-" + name + strings.Repeat(filler, random.IntN(1<<random.IntN(15))) + "end-" + name
			turn := call("read", "path", name)
			if random.IntN(2) == 0 {
				turn.Calls = append(turn.Calls, turn.Calls[0])
			}
			turns = append(turns, turn)
		}
		budget := 5000 + random.IntN(5000)
		r := start(t, agent.Config{Budget: budget}, planted, false, append(turns, done)...)
		r.run(nil)
		for i, request := range r.requests()[1:] {
			if len(request.Body) > budget {
				t.Errorf("a request has %d bytes, and the budget is %d", len(request.Body), budget)
			}
			contains(t, request.Body, "coding agent", "the task", fmt.Sprint("start-f", i), fmt.Sprint("end-f", i))
		}
	}
}

func TestOldestRoundsGoFirst(t *testing.T) {
	filler := strings.Repeat("x", 2500)
	r := start(t, agent.Config{Budget: 8000}, files{"a": "first" + filler, "b": "second" + filler, "c": "third" + filler}, false,
		call("read", "path", "a"), call("read", "path", "b"), call("read", "path", "c"), done)
	r.run(nil)
	body := r.requests()[3].Body
	contains(t, body, "second"+filler, "third"+filler)
	lacks(t, body, "first"+filler)
}

func TestBudgetTooSmall(t *testing.T) {
	r := start(t, agent.Config{Budget: 100}, nil, false, done)
	r.run(agent.ErrLimit)
	if got := len(r.requests()); got != 0 {
		t.Errorf("%d requests, want none", got)
	}
}
