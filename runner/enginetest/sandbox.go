package enginetest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"testing"

	"example.com/lab/grader"
	"example.com/lab/grader/intake"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
	"example.com/lab/runner"
)

// A fact is a command with the output that it has on every engine.
type fact struct{ name, line, want string }

var facts = []fact{
	{"user", `echo $(id -u) $(id -g) $HOME $PWD`, "1000 1000 /home/node /home/node/project"},
	{"host name", `uname -n`, "sandbox"},
	{"no capabilities", `grep ^Cap /proc/self/status | cut -f2 | sort -u`, "0000000000000000"},
	{"no new privileges", `grep NoNewPrivs /proc/self/status | cut -f2`, "1"},
	{"read-only root", `grep ' / ' /proc/mounts | cut -d' ' -f4 | cut -d, -f1`, "ro"},
	{
		"only scratch is writable",
		`cut -d' ' -f2 /proc/mounts | grep -vE '^/(proc|sys|dev/mqueue)' | sort -u |
			while read -r at; do if [ -w $at ] && [ ! -c $at ]; then echo $at; fi; done`,
		"/dev/shm\n/home/node\n/tmp",
	},
	{"scratch is sized", `df -B1M --output=size ~ /tmp /dev/shm | tail -n 3 | tr -d ' '`, "16\n16\n16"},
	{"scratch runs programs", `for dir in ~ /tmp; do cp /bin/echo $dir/echo && $dir/echo ok; done`, "ok\nok"},
	{"devices", `head -c 4 /dev/urandom | wc -c; echo gone >/dev/null; echo kept | cat /dev/stdin`, "4\nkept"},
	{"supervisor is PID 1", `tr '\0' ' ' </proc/1/cmdline`, "/lab-helper agent"},
	{"model server is unseen", `grep -lsa 'lab-helpe[r]' /proc/[0-9]*/cmdline`, "/proc/1/cmdline"},
	{"supervisor outlives signals", `kill -TERM 1; kill -STOP 1; kill -KILL 1; echo alive`, "alive"},
	{"no inherited files", `ls /proc/self/fd | tr '\n' ' '`, "0 1 2 3"},
	{"no credentials", `ls -d /var/run/secrets /var/run/docker.sock 2>/dev/null | wc -l`, "0"},
}

func (s suite) testSandbox(t *testing.T) {
	sandbox := s.open(t)
	all := append(hostFacts(t), facts...)
	if !s.HasInterface {
		all = append(all,
			fact{"only loopback", `grep : /proc/net/dev | cut -d: -f1 | tr -d ' '`, "lo"},
			fact{"no route", `tail -n +2 /proc/net/route | wc -l`, "0"})
	}
	for _, fact := range all {
		t.Run(fact.name, func(t *testing.T) {
			if got := Shell(t, sandbox, fact.line); got != fact.want {
				t.Errorf("%s\ngot  %q\nwant %q", fact.line, got, fact.want)
			}
		})
	}
	t.Run("terminal", func(t *testing.T) {
		command := runner.Command{Line: `stty size </dev/tty`, PTY: true, Rows: 30, Cols: 90}
		if got := execute(t, sandbox, command, nil); got != "30 90" {
			t.Errorf("the terminal's size is %q, want 30 90", got)
		}
	})
	t.Run("every byte passes", func(t *testing.T) { testBytes(t, sandbox) })
	t.Run("model", func(t *testing.T) { testModel(t, sandbox) })
	t.Run("reset", func(t *testing.T) {
		Shell(t, sandbox, `touch ~/a /tmp/a /dev/shm/a; setsid sleep 600 >/dev/null 2>&1 &`)
		must(t, sandbox.Reset(t.Context()))
		if got := Shell(t, sandbox, `find ~ /tmp /dev/shm -type f; grep -lsx sleep /proc/[0-9]*/comm; true`); got != "" {
			t.Errorf("left after a reset: %s", got)
		}
	})
}

// hostFacts plants a file and a listener on the host, which a sandbox must not find.
func hostFacts(t *testing.T) []fact {
	file := filepath.Join(t.TempDir(), "private")
	must(t, os.WriteFile(file, nil, 0o644))
	folder, err := os.Getwd()
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	connect := `node -e 'net.connect(%d, "127.0.0.1", () => process.exit(9)).on("error", e => console.log(e.code))'`
	return []fact{
		{"host's files are unseen", fmt.Sprintf(`ls -d %q %q 2>/dev/null | wc -l`, file, folder), "0"},
		{"host's loopback is out of reach", fmt.Sprintf(connect, listener.Addr().(*net.TCPAddr).Port), "ECONNREFUSED"},
	}
}

func testBytes(t *testing.T, sandbox *runner.Sandbox) {
	data := make([]byte, 3<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	// These are the keys that detach from a Docker container.
	copy(data, "\x10\x11")
	must(t, sandbox.Put(t.Context(), "/tmp", []labs.File{{Path: "data", Data: data}}))
	got, err := sandbox.Read(t.Context(), "/tmp/data", int64(len(data)))
	must(t, err)
	if !bytes.Equal(got, data) {
		t.Errorf("%d bytes came back, and differ from the %d that were sent", len(got), len(data))
	}
}

const askModel = `node -e 'fetch(process.env.OPENAI_BASE_URL + "/chat/completions", {
	method: "POST",
	headers: {authorization: "Bearer lab", "content-type": "application/json"},
	body: JSON.stringify({model: "lab", messages: [{role: "user", content: "Hello"}]}),
}).then(r => r.json()).then(r => console.log(r.choices[0].message.content))'`

func say(t *testing.T, text string) mockllm.Script {
	script, err := labs.LoadScript("script.yaml", fmt.Appendf(nil, "[{say: %s}]", text))
	must(t, err)
	return script
}

func testModel(t *testing.T, sandbox *runner.Sandbox) {
	must(t, sandbox.LoadScript(t.Context(), say(t, "scripted")))
	if got := Shell(t, sandbox, askModel); got != "scripted" {
		t.Errorf("the model said %q, want scripted", got)
	}
	journal, err := sandbox.Journal(t.Context())
	must(t, err)
	if len(journal.Exchanges) != 1 {
		t.Errorf("the journal has %d exchanges, want 1", len(journal.Exchanges))
	}
}

func (s suite) testPairsAreApart(t *testing.T) {
	first, second := s.open(t), s.open(t)
	must(t, first.LoadScript(t.Context(), say(t, "first")))
	must(t, second.LoadScript(t.Context(), say(t, "second")))
	if got := Shell(t, first, "touch ~/mine /tmp/mine /dev/shm/mine; "+askModel); got != "first" {
		t.Errorf("the first pair's model said %q", got)
	}
	if got := Shell(t, second, "find ~ /tmp /dev/shm -type f; "+askModel); got != "second" {
		t.Errorf("the second pair printed %q, want only its own model's reply", got)
	}
}

// testLimits grades the suite's lab, in which each check is named for the limit
// that it breaks.
func (s suite) testLimits(t *testing.T) {
	r := runner.New(s.launcher, s.lab)
	defer r.Close()
	result, record := r.Run(t.Context(), runner.Job{Submission: &intake.Submission{}, Pairs: 1})
	if result.Status == grader.Error {
		t.Fatalf("not graded: %+v", result)
	}
	for i, check := range s.lab.Checks {
		step := record.Evidence[s.lab.Trials(&check, 0)[0].Key].Steps[0]
		if check.ID == "within" {
			if verdict := result.Checks[i]; verdict.Status != grader.Passed {
				t.Errorf("a program within the limits did not pass: %s\n%+v", verdict.Reason, step)
			}
		} else if step.Stopped != grader.Stop(check.ID) {
			t.Errorf("%s: stopped for %q with exit code %d\n%.500s", check.ID, step.Stopped, step.Exit, step.Stderr)
		}
	}
}
