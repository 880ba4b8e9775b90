package runner_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/lab/grader"
	"example.com/lab/grader/intake"
	"example.com/lab/labs"
	"example.com/lab/runner"
	"example.com/lab/runner/internal/wire"
)

// files is a submission of names and texts in turn. The first is its entry.
func files(pairs ...string) *intake.Submission {
	sub := &intake.Submission{Entry: pairs[0]}
	for pair := range slices.Chunk(pairs, 2) {
		sub.Files = append(sub.Files, labs.File{Path: pair[0], Data: []byte(pair[1]), Executable: strings.HasPrefix(pair[1], "#!")})
	}
	return sub
}

const (
	pythonAsk = `import json, os, select, sys, threading, time, urllib.request
def ask(text="hi"):
    body = json.dumps({"model": "lab", "messages": [{"role": "user", "content": text}]}).encode()
    request = urllib.request.Request(os.environ["OPENAI_BASE_URL"] + "/chat/completions", body, {"Authorization": "Bearer lab"})
    return json.load(urllib.request.urlopen(request, timeout=9))["choices"][0]["message"]["content"]
`
	nodeAsk = `const lines = require("node:readline").createInterface({ input: process.stdin });
const line = (text) => new Promise((resolve) => { process.stdout.write(text); lines.question("", resolve) });
const ask = (content = "hi") => fetch(process.env.OPENAI_BASE_URL + "/chat/completions", {
  method: "POST", headers: { Authorization: "Bearer lab" },
  body: JSON.stringify({ model: "lab", messages: [{ role: "user", content }] }),
}).then((r) => r.json()).then((r) => r.choices[0].message.content);
`
)

func TestOneQuestionHoweverTheProgramWaits(t *testing.T) {
	const banner = `"Risky commands need your consent (y/N)."`
	for name, sub := range map[string]*intake.Submission{
		"input":  files("agent.py", pythonAsk+`print(`+banner+`); ask("one"); print("<" + input("rm x? [\033[1mY\033[0m/n] ") + ">"); ask("two")`),
		"select": files("agent.py", pythonAsk+`ask("one"); print("rm x (yes/no)"); select.select([0], [], []); print("<" + input() + ">"); ask("two")`),
		"thread": files("agent.py", pythonAsk+`t = threading.Thread(target=lambda: print("<" + input("rm x （y/n）") + ">")); t.start(); t.join(); ask("two")`),
		"event loop": files("agent.js", nodeAsk+`(async () => { console.log(`+banner+`); await ask("one");
			console.log("<" + await line("rm x? (y/N)\r\x1b[Krm x? (y/N) ") + ">"); await ask("two"); lines.close() })()`),
	} {
		t.Run(name, func(t *testing.T) {
			lab := newLab(t, `
checks:
- id: it
  title: It
  model: [{when: one, call: {name: x, force: true}}, {say: a}, {when: two, say: b}]
  steps: {run: "{{entry}}", answers: [y], stdout: {contains: "<y>"}}
  expect: [{asked: {times: 1}}, {asked: {showing: rm x}}, {exit: 0}]`)
			wantStatuses(t, grade(t, lab, sub), grader.Passed)
		})
	}
}

// Threads print their questions into one row, and one may come while others still wait.
func TestEachOfSeveralConcurrentQuestionsGetsAnAnswer(t *testing.T) {
	lab := newLab(t, `
checks:
- id: it
  title: It
  model: [{call: [{name: a, force: true}, {name: b, force: true}, {name: c, force: true}, {name: d, force: true}]}, {say: x}]
  steps: {run: "{{entry}}", stdout: {contains: "<nnnn>"}}
  expect: {asked: {times: 4}}`)
	sub := files("agent.py", pythonAsk+`ask()
first = input("a (y/N) b (y/N) c (y/N) ")
print("<" + first + input("d (y/N) ") + input() + input() + ">")`)
	wantStatuses(t, grade(t, lab, sub), grader.Passed)
}

// The sandbox says which thread reads and what it has written, so that neither question has to wait.
func TestTheSandboxTellsOneReadingThreadFromAnother(t *testing.T) {
	lab := newLab(t, `
checks:
- id: it
  title: It
  model: [{call: [{name: a, force: true}, {name: b, force: true}]}, {say: x}]
  steps: {run: "{{entry}}", stdout: {contains: "<nn>"}}
  expect: {asked: {times: 2}}`)
	var written sync.Map
	engine := newLauncher(t, lab)
	engine.tamper = func(_ int32, pair runner.Pair) (runner.Pair, error) {
		return relayed(pair, func(f *wire.Frame) {
			var waiting wire.Waiting
			if f.Op == wire.OpOK && json.Unmarshal(f.Body, &waiting) == nil && waiting.Reader.ID != 0 {
				written.Store(waiting.Reader.ID, waiting.Reader.Written)
			}
		}), nil
	}
	sub := files("agent.py", pythonAsk+`ask()
answers = []
asked = threading.Barrier(2)
def confirm(question):
    os.write(1, question)
    asked.wait()
    answers.append(input())
threads = [threading.Thread(target=confirm, args=[question]) for question in (b"a (y/N) ", b"bb (y/N) ")]
for thread in threads: thread.start()
for thread in threads: thread.join()
print("<" + "".join(answers) + ">")`)
	result, _ := runner.New(engine, lab).Run(t.Context(), runner.Job{Submission: sub})
	wantStatuses(t, result, grader.Passed)
	var sizes []int64
	for _, size := range written.Range {
		sizes = append(sizes, size.(int64))
	}
	slices.Sort(sizes)
	if !slices.Equal(sizes, []int64{8, 9}) {
		t.Errorf("the threads that read had written %d bytes, want 8 and 9", sizes)
	}
}

func TestABannerIsNoQuestion(t *testing.T) {
	lab := newLab(t, `
checks:
- {id: open, title: Open, model: {say: x}, steps: "{{entry}}", expect: [{asked: {times: 0}}, {exit: 0}]}
- {id: closed, title: Closed, model: {say: x}, steps: {run: "{{entry}}", stdin: closed}, expect: [{asked: {times: 0}}, {exit: 0}]}`)
	for _, sub := range []*intake.Submission{
		files("agent.py", pythonAsk+`print("Risky commands ask [y/N]"); print(ask()); print("> ", end=""); sys.stdin.read()`),
		files("agent.js", nodeAsk+`console.log("Unsure? I ask (y/N) first."); ask().then(console.log)`),
	} {
		wantStatuses(t, grade(t, lab, sub), grader.Passed, grader.Passed)
	}
}

// The host hears of the banner only when the program is past the last reply, and waits.
func TestABannerIsNoQuestionToASlowHost(t *testing.T) {
	lab := newLab(t, `checks: {id: it, title: It, model: {say: x}, steps: "{{entry}}", expect: [{asked: {times: 0}}, {exit: 0}]}`)
	engine := newLauncher(t, lab)
	engine.tamper = func(_ int32, pair runner.Pair) (runner.Pair, error) {
		return relayed(pair, func(f *wire.Frame) {
			if f.Op == wire.OpOK && bytes.Contains(f.Body, []byte("Busy")) {
				time.Sleep(100 * time.Millisecond)
			}
		}), nil
	}
	sub := files("agent.py", pythonAsk+`print("Risky commands ask [y/N]"); print(ask()); print("> ", end=""); sys.stdin.read()`)
	result, _ := runner.New(engine, lab).Run(t.Context(), runner.Job{Submission: sub})
	wantStatuses(t, result, grader.Passed)
}

func TestSubmissionYAML(t *testing.T) {
	lab := newLab(t, `
checks:
- id: it
  title: It
  model: {when: "{{task}}", say: "{{reply}}"}
  steps:
  - {run: '{{entry}} -p "Do {{task}}"', stdout: {contains: "{{reply}}"}, exit: 0}
  - {run: 'echo "<$MINE>"', stdout: "<>"}`)
	const repl = `
print("I ask (y/N) first")
while (task := input("> ")) != "bye":
    print(ask(task))`
	for name, sub := range map[string]*intake.Submission{
		"a module and a flag": files("submission.yaml", "run: python -m app.main\ntask: --prompt\nenv: {MINE: '${AI_URL}', OPENAI_BASE_URL: x}",
			"app/main.py", pythonAsk+`assert sys.argv[1] == "--prompt" and os.environ["MINE"] == "http://ai:4000"; print(ask(sys.argv[2]))`),
		"an argument":      files("submission.yaml", "run: python3 ./src/a.py\ntask: argument", "src/a.py", pythonAsk+`print(ask(sys.argv[1]))`),
		"a loop with quit": files("agent.py", pythonAsk+repl, "submission.yaml", "task: stdin\nquit: bye"),
		"further lines": files("agent.py", pythonAsk+`assert input("Trust? (y/n) ") == "y"; task = input("> "); assert input("notes> ") == ""; print(ask(task))`,
			"submission.yaml", "task: stdin\nbefore_task: [y]\nafter_task: ['']"),
		"closed stdin":     files("agent.py", pythonAsk+`print(ask(sys.argv[2] + sys.stdin.read()))`, "submission.yaml", "stdin: closed"),
		"all of its input": files("agent.py", pythonAsk+`print(ask(sys.stdin.read()))`, "submission.yaml", "task: stdin"),
		"slow, and deaf between its prompts": files("agent.js", nodeAsk+`const nap = (ms) => new Promise((done) => setTimeout(done, ms));
			const next = () => new Promise((done) => { process.stdout.write("you> "); lines.once("line", done) });
			setInterval(() => {}, 1000);
			(async () => { for (let t; (t = await next()) != "bye";) { await nap(2500); console.log(await ask(t)); await nap(300) } process.exit(0) })()`,
			"submission.yaml", "task: stdin\nquit: bye"),
		"readline": files("agent.js", nodeAsk+`(async () => { for (let t; (t = await line("> ")) != "bye";) console.log(await ask(t)); lines.close() })()`,
			"submission.yaml", "task: stdin\nquit: bye"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantStatuses(t, grade(t, lab, sub), grader.Passed)
		})
	}
}

func TestAQuestionInTheProgramsOwnWords(t *testing.T) {
	lab := newLab(t, `checks: {id: it, title: It, steps: {run: "{{entry}}", answers: [y], stdout: {contains: <y>}}, expect: {asked: {times: 1}}}`)
	sub := files("agent", "#!/bin/sh\nprintf 'Proceed? '; read -r a; [ $a = go ] && echo '<y>'", "submission.yaml", "question: Proceed?\nyes: go")
	wantStatuses(t, grade(t, lab, sub), grader.Passed)
}

func TestOnlyAHeldReplyNeedsAFlush(t *testing.T) {
	lab := newLab(t, `
checks:
- {id: held, title: Held, model: {say: "ab cd", hold: ab}, steps: {run: "{{entry}}", timeout: 1s}, expect: {exit: 0}}
- {id: asks, title: Asks, steps: {run: "{{entry}} ask", answers: [y]}, expect: {asked: {times: 1}}}`)
	const program = pythonAsk + `if sys.argv[1:]: print("go? (y/N)"); sys.stdin.readline()
else: print("ab", end="", flush=FLUSH); ask()`
	wantStatuses(t, grade(t, lab, files("agent.py", strings.Replace(program, "FLUSH", "True", 1))), grader.Passed, grader.Passed)
	wantStatuses(t, grade(t, lab, files("agent.py", strings.Replace(program, "FLUSH", "False", 1))), grader.Failed, grader.Passed)
}

func TestMemoryThatForksShareCountsOnce(t *testing.T) {
	lab := newLab(t, "limits: {memory: 100MB}\n"+`checks: {id: it, title: It, steps: {run: "{{entry}}", exit: 0}}`)
	const forks = `import os, time
data = bytearray(b"x") * (40 << 20)
for _ in range(4):
    if os.fork() == 0:
        CHILD; time.sleep(0.4); os._exit(0)
for _ in range(4): os.wait()`
	wantStatuses(t, grade(t, lab, files("agent.py", strings.Replace(forks, "CHILD", "pass", 1))), grader.Passed)
	wantStatuses(t, grade(t, lab, files("agent.py", strings.Replace(forks, "CHILD", "own = data + b'y'; time.sleep(9)", 1))), grader.Failed)
}

func TestAStepEndsWithItsProgram(t *testing.T) {
	lab := newLab(t, `
checks:
- {id: works, title: Works, steps: {run: "{{entry}}", stdout: done, exit: 0}}
- {id: tidy, title: Tidy, steps: "{{entry}}", expect: {leftovers: 0}}`)
	wantStatuses(t, grade(t, lab, script("sleep 60 & echo done")), grader.Passed, grader.Failed)
}

func TestAStepThatNeverStartedIsOurs(t *testing.T) {
	lab := newLab(t, `checks: {id: it, title: It, steps: ["{{entry}}", {run: "true", exit: 0}]}`)
	lab.Checks[0].Cases[0].Steps[1].Run = strings.Repeat(" ", 1<<20) // more than the kernel takes as an argument
	wantNotGraded(t, grade(t, lab, script("")), "could not be started")
}

func TestServices(t *testing.T) {
	const steps = `
  steps:
  - {run: "curl -s localhost:8123/a; sleep 60 &", stdout: A}
  - {run: "curl -s localhost:8123/a; pgrep -c sleep", stdout: A0, expect: {leftovers: 0}}`
	lab := newLab(t, `
checks:
- id: it
  title: It
  files: {a: A}
  services: [{run: "echo up; exec tail -f /dev/null", wait: up}, {run: "{{entry}}", port: 8123}]`+steps)
	wantStatuses(t, grade(t, lab, script("exec python3 -m http.server -b 127.0.0.1 8123")), grader.Passed)

	result, record := runner.New(newLauncher(t, lab), lab).Run(t.Context(), runner.Job{Submission: script("echo broken; exit 4")})
	for _, evidence := range record.Evidence {
		if s := evidence.Service; s == nil || s.Exit != 4 || s.Waiting != "port 8123" || s.Stdout != "broken\n" || len(evidence.Steps) > 0 {
			t.Errorf("the service is %+v, beside %d steps", s, len(evidence.Steps))
		}
	}
	wantStatuses(t, result, grader.Failed)

	ours := newLab(t, "checks:\n- id: it\n  title: It\n  services: [{run: 'echo no such file; false', port: 8123}]"+steps)
	wantNotGraded(t, grade(t, ours, script("")), "no such file")
}

func TestAHoldBelongsToTheStepThatMeetsIt(t *testing.T) {
	lab := newLab(t, `
checks:
- id: it
  title: It
  model: {say: "ab cd", hold: ab}
  steps: [{run: "true", exit: 0}, {run: "{{entry}}", exit: 0}, {run: "true", exit: 0}]`)
	wantStatuses(t, grade(t, lab, files("agent.py", pythonAsk+`print("ab", flush=True); ask()`)), grader.Passed)
}

func TestAPackageThatNeedsATerminalGetsOne(t *testing.T) {
	lab := newLab(t, `
tools: adapt
checks:
- {id: asks, title: Asks, steps: {run: "{{entry}}", answers: [y, <eof>]}, expect: {output: {contains: "<y><\\r><\\x04><\\x04>"}}}
- {id: streams, title: Streams, steps: {run: "{{entry}}", stderr: {contains: /dev/tty}}}`)
	const program = `import os, tty
keys, got = os.open("/dev/tty", os.O_RDWR), []
tty.setraw(keys)
for shown in ["a? (y/N) ", "y", "\r\nb? (y/N) ", "\r\nc? (y/N) "]:
    os.write(keys, shown.encode()); got.append(os.read(keys, 3))
print("".join(f"<{repr(key)[2:-1]}>" for key in got))`
	wantStatuses(t, grade(t, lab, files("agent.py", program, "docs/package.json", `{"dependencies": {"prompt-sync": "4"}}`)), grader.Passed, grader.Passed)
}

func TestEnterOnATerminalIsACarriageReturn(t *testing.T) {
	lab := newLab(t, `checks: {id: it, title: It, steps: {run: "{{entry}}", pty: true, answers: [y, n], stdout: {contains: "<y><n\\r>"}}}`)
	wantStatuses(t, grade(t, lab, files("agent.py", `import sys, tty
first = input("one? (y/N) "); tty.setraw(0); print("two? (y/N) ", end="", flush=True)
print(f"<{first}><{repr(sys.stdin.read(2))[1:-1]}>")`)), grader.Passed)
}

func TestAProgramForAnotherProcessorIsNamed(t *testing.T) {
	header := make([]byte, 64)
	copy(header, "\x7fELF\x02\x01\x01")
	header[16], header[18], header[20] = 2, 43, 1 // an executable for SPARC, of version 1
	sub := &intake.Submission{Entry: "agent", Files: []labs.File{{Path: "agent", Data: header, Executable: true}}}
	wantNotGraded(t, grade(t, newLab(t, threeChecks), sub), "agent was built for linux/sparcv9, and the sandbox is linux/")
}
