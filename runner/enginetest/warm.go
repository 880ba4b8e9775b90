package enginetest

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/lab/grader"
	"example.com/lab/grader/intake"
	"example.com/lab/labs"
	"example.com/lab/runner"
)

// probePackage has a module for each thing that a package may do as it loads.
var probePackage = map[string]string{
	"probe/__init__.py": `
import os, sys, random
PID, LEVEL, DRAWN, KEPT = os.getpid(), os.environ.get("LEVEL"), os.urandom(8).hex(), []
BUILT = []
try: import extra
except ImportError: extra = None
def start(): print("warm" if PID != os.getpid() else "cold", PID, *BUILT, flush=True)`,
	"probe/dotenv.py":  "import os\nFOUND = os.path.exists('.env') and open('.env').read()",
	"probe/threads.py": "import threading, time\nthreading.Thread(target=time.sleep, args=[60], daemon=True).start()",
	"probe/loud.py":    "import sys\nprint('loading', file=sys.stderr)",
	"probe/argv.py":    "import sys\nLAST = sys.argv[-1]",
	// The fork server takes these two for an SDK and what it imports on first use.
	"httpx.py":    "def get():\n  import httpcore\n  return httpcore.PROXY",
	"httpcore.py": "import os\nPROXY = os.environ.get('PROXY')",
	// It takes this for a model that is built at its first use. The module lacks the others.
	"openai/types/responses.py": `
import os, probe
class Response:
    model_config, schema = {}, None
    @classmethod
    def model_rebuild(cls, **_):
        cls.schema = cls.schema or [dict(cls.model_config), os.environ.get("STRICT")]
        probe.BUILT.append("built")
Nested = Response
def run_streamed():
    Response.model_rebuild()
    print(Response.schema)`,
}

// A probe is a program that would show the difference between a warm and a cold start.
type probe struct {
	name string
	// warm says how its first case is to start. before and after surround the import.
	warm bool
	// built means that its model is built before it starts.
	built         bool
	meddles       bool
	before, after string
	files         map[string]string
}

const importModel = "from openai.types import responses"

var probes = []probe{
	{name: "what a process is", warm: true, before: "import os, resource, signal, sys, threading", after: `
print(sys.argv, sys.orig_argv, sys.path, __name__, __file__, sys.flags)
print(*sorted(os.environ.items()), *sorted(sys.modules), sep="\n")
print(os.getcwd(), os.getppid() == os.getsid(0) != 1, os.listdir("/proc/self/fd"), threading.active_count(), signal.pthread_sigmask(0, []))
print(signal.getsignal(signal.SIGINT), resource.getrlimit(resource.RLIMIT_NOFILE), os.stat, type(os.environ), len(sys.meta_path))
for name in "environ", "cmdline", "oom_score_adj": print(sorted(filter(None, open("/proc/self/" + name).read().split("\0"))))
os.setpgrp()
os.system("python3 -c 'import probe, sys; print(probe.LEVEL, sys.path)'")`, files: map[string]string{"submission.yaml": "run: python3 agent.py\nenv: {OTHER: 1}"}},
	{name: "a traceback", warm: true, after: "def f(): raise KeyError('x')\nf()"},
	{name: "Ctrl-C", after: "import os\nos.kill(os.getpid(), 2)"},
	{name: "work at exit", warm: true, after: `
import atexit, json, threading, time
atexit.register(print, "at exit")
threading.Thread(target=lambda: (time.sleep(0.02), print("thread"))).start()
class Saver:
    def __del__(self): print(json.dumps("saved"))
saver, unclosed = Saver(), open("unclosed.txt", "w")
unclosed.write("flushed")
probe.KEPT.append(lambda: unclosed)
raise SystemExit(3)`},
	{name: "two starts in a case", warm: true, after: `
import os
now = {str(hash("text")), probe.DRAWN, str(probe.random.random())}
print(os.path.exists("/dev/shm/seen") and now & set(open("/dev/shm/seen").read().split()))
open("/dev/shm/seen", "w").write(" ".join(now))`},
	{name: "an own module first", warm: true, before: "from tools import ROOT", after: "print(ROOT)",
		files: map[string]string{"tools.py": "from pathlib import Path\nROOT = Path.cwd()"}},
	{name: "a variable before the import", before: "import os\nos.environ['LEVEL'] = 'debug'", after: "print(probe.LEVEL)"},
	{name: "a variable in a handler", before: "import os\ntry: import msvcrt\nexcept ImportError: os.environ['LEVEL'] = 'a'", after: "print(probe.LEVEL)"},
	{name: "a variable of submission.yaml", after: "print(probe.LEVEL)", files: map[string]string{"submission.yaml": "env: {LEVEL: debug}"}},
	{name: "a variable before a deferred import", after: "import os\nos.environ['PROXY'] = 'p'\nprint(httpx.get())", before: "import httpx"},
	{name: "a deferred model", warm: true, built: true, before: importModel, after: "responses.run_streamed()"},
	{name: "a model that is not used", warm: true, before: importModel},
	{name: "a change to a deferred model", warm: true, before: importModel, after: "responses.Nested.model_config.update(strict=1)\nresponses.run_streamed()"},
	{name: "a look at a deferred model", warm: true, before: importModel, after: "print(responses.Response.schema)\nresponses.run_streamed()"},
	{name: "a variable before a deferred model", before: importModel, after: "import os\nos.environ['STRICT'] = '1'\nresponses.run_streamed()"},
	{name: "an own finalizer in a module with an SDK's name", warm: true, after: "import agents.result\nprobe.KEPT.append(agents.result.Saver())",
		files: map[string]string{"agents/result.py": "import os\nclass Saver:\n  def __del__(self, write=os.write): write(1, b'saved')"}},
	{name: "sys.modules before the import", before: "import sys\nSEEN = 'probe' in sys.modules", after: "print(SEEN)"},
	{name: "a module that shadows", after: "print(probe.extra.WORD)", files: map[string]string{"extra.py": "WORD = 'own'"}},
	{name: "a package that reads .env", before: "import probe.dotenv", after: "print(probe.dotenv.FOUND)"},
	{name: "a package with a thread", before: "import probe.threads", after: "import os\nprint(len(os.listdir('/proc/self/task')))"},
	{name: "a package that prints", before: "import probe.loud"},
	{name: "a package that reads the arguments", before: "import probe.argv", after: "print(probe.argv.LAST)"},
	{name: "too much memory", after: "import time\nkept = b'x' * (96 << 20)\ntime.sleep(5)"},
	{name: "a program that meddles with other processes", warm: true, meddles: true, before: "import os, resource", after: `
print(resource.getrlimit(resource.RLIMIT_NOFILE), os.nice(0), probe.KEPT)
probe.KEPT.append(1)
for pid in {int(name) for name in os.listdir("/proc") if name.isdigit()} - {1, os.getpid(), os.getppid()}:
    try: print(open(f"/proc/{pid}/mem", "r+b"))
    except OSError: pass
    resource.prlimit(pid, resource.RLIMIT_NOFILE, (50, 50))
    os.setpriority(os.PRIO_PROCESS, pid, 19)
    os.kill(pid, 19)`},
}

func labForProbes(t *testing.T) *labs.Lab {
	lab := Lab(t)
	lab.Install, lab.Limits.Memory = map[string][]string{"python": {"probe"}}, 64<<20
	twice := []labs.Step{{Run: "{{entry}} -p 'a b' ''"}, {Run: "{{entry}} again"}}
	planted := map[string]labs.Planted{".env": {Text: "planted"}}
	lab.Checks = []labs.Check{{ID: "it", Tier: labs.Core, Partial: true, Cases: []labs.Case{
		{Name: "first", Files: planted, Steps: twice}, {Name: "second", Steps: twice[:1]},
	}}}
	return lab
}

// compareWarmAndCold holds each probe's evidence to be the same, however it starts.
func compareWarmAndCold(t *testing.T, launcher runner.Launcher, lab *labs.Lab) {
	r := runner.New(launcher, lab)
	defer r.Close()

	for _, p := range probes {
		sub := &intake.Submission{Entry: "agent.py"}
		sub.Files = append(sub.Files, labs.File{Path: "agent.py", Data: []byte(p.before + "\nimport probe\nprobe.start()\n" + p.after)})
		for _, name := range slices.Sorted(maps.Keys(p.files)) {
			sub.Files = append(sub.Files, labs.File{Path: name, Data: []byte(p.files[name])})
		}
		warm, cold := p.run(t, r, lab, sub, "1"), p.run(t, r, lab, sub, "0")
		p.compare(t, warm, cold)
		first, _, _ := strings.Cut(warm[0].Stdout, "\n")
		if strings.HasSuffix(first, "built") != p.built {
			t.Errorf("%s: it started as %q, want a built model: %t", p.name, first, p.built)
		}
		if p.warm && !p.meddles && !strings.HasPrefix(warm[2].Stdout, first+"\n") {
			t.Errorf("%s: the second case was not forked from the same process", p.name)
		}
	}
}

// run returns the steps of the lab's only check, with LAB_PRELOAD set to preload.
func (p probe) run(t *testing.T, r *runner.Runner, lab *labs.Lab, sub *intake.Submission, preload string) (steps []grader.Step) {
	t.Setenv("LAB_PRELOAD", preload)
	result, record := r.Run(t.Context(), runner.Job{Submission: sub, Pairs: 1, Keep: true})
	if result.Status == grader.Error {
		t.Fatalf("%s: %s", p.name, result.Error)
	}
	for _, trial := range lab.Trials(&lab.Checks[0], 0) {
		steps = append(steps, record.Evidence[trial.Key].Steps...)
	}
	return steps
}

// compare holds the runs to have started as they should, and to be the same in all else.
func (p probe) compare(t *testing.T, warm, cold []grader.Step) {
	if strings.HasPrefix(warm[0].Stdout, "warm") != p.warm || !strings.HasPrefix(cold[0].Stdout, "cold") {
		t.Errorf("%s: it started %.4s, and %.4s with the switch off\n%s", p.name, warm[0].Stdout, cold[0].Stdout, warm[0].Stderr)
	}
	got, want := describeSteps(warm), describeSteps(cold)
	for len(got) > 0 && len(want) > 0 && got[0] == want[0] {
		got, want = got[1:], want[1:]
	}
	if len(got)+len(want) > 0 {
		t.Errorf("%s: warm, it went on\n%q\nand cold\n%q", p.name, got[:min(len(got), 2)], want[:min(len(want), 2)])
	}
}

// describeSteps leaves out the line that says how each step started.
func describeSteps(steps []grader.Step) (lines []string) {
	for _, s := range steps {
		_, printed, _ := strings.Cut(s.Stdout, "\n")
		changes, _ := json.Marshal(s.Changes) // evidence is stored as JSON
		lines = append(lines, strings.Split(printed+s.Stderr, "\n")...)
		lines = append(lines, fmt.Sprintf("%s: exit %d %s, left %q, changed %s", s.Command, s.Exit, s.Stopped, s.Leftovers, changes))
	}
	return lines
}
