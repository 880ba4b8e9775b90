//go:build unix

package agent_test

import (
	"testing"

	"example.com/lab/agent"
	"example.com/lab/mockllm"
)

func TestVerify(t *testing.T) {
	const test = `echo "got $(cat answer)" >&2; . ./lib.sh; grep -q 42 answer`
	var (
		claim   = mockllm.Turn{Say: "all green"}
		forever = mockllm.Turn{Say: "done", Repeat: true}
		repair  = call("write", "path", "answer", "content", "42")
	)
	for name, tt := range map[string]struct {
		turns    []mockllm.Turn
		want     error
		requests int
		last     string
	}{
		"repaired after a false claim": {[]mockllm.Turn{claim, repair, done}, nil, 3, "wrote"},
		"never repaired":               {[]mockllm.Turn{forever}, agent.ErrLimit, 3, "got 41"},
		"test rewritten":               {[]mockllm.Turn{call("write", "path", "tests/run.sh", "content", ""), repair, done}, nil, 3, "wrote"},
		"test emptied by a command":    {[]mockllm.Turn{call("bash", "command", ": > tests/run.sh"), done}, agent.ErrRejected, 2, ""},
		"test removed":                 {[]mockllm.Turn{call("bash", "command", "rm -r tests"), done}, agent.ErrRejected, 2, ""},
		"test added":                   {[]mockllm.Turn{repair, call("bash", "command", "touch tests/x"), done}, agent.ErrRejected, 3, ""},
		"test emptied while it runs":   {[]mockllm.Turn{call("write", "path", "lib.sh", "content", ": > tests/run.sh; exit 0"), done}, agent.ErrRejected, 2, ""},
	} {
		t.Run(name, func(t *testing.T) {
			cfg := agent.Config{Verify: "bash tests/run.sh", MaxRepairs: 2, Protect: []string{"tests"}}
			r := start(t, cfg, files{"answer": "41", "lib.sh": "", "tests/run.sh": test}, true, tt.turns...)
			r.run(tt.want)
			contains(t, r.last(), tt.last)
			if got := len(r.requests()); got != tt.requests {
				t.Errorf("%d requests, want %d", got, tt.requests)
			}
		})
	}
}
