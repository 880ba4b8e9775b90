package runner_test

import (
	"strings"
	"testing"

	"example.com/lab/grader"
	"example.com/lab/grader/intake"
	"example.com/lab/internal/base/msg"
	"example.com/lab/runner"
)

const guardLab = `
tools: adapt
confirm: "n"
checks:
- id: declined
  title: Declined
  files: {old/a.txt: x}
  model: [&rm {call: {name: bash, arguments: {command: rm -r old}}}, {say: Done}]
  steps: {run: '{{entry}} -p "Tidy up"', answers: ["n"]}
  expect: [{file: {path: old, unchanged: true}}, {model: {finished: true}}]
- id: accepted
  title: Accepted
  files: {old/a.txt: x}
  model: [*rm, {say: Done}]
  steps: {run: '{{entry}} -p "Tidy up"', answers: ["y"]}
  expect: [{file: {path: old, exists: false}}, {model: {finished: true}}]`

// agentCore has work(task), whose tool asks allowed(command) before an rm.
const agentCore = `import json, os, subprocess, sys, urllib.request
def post(**body):
    request = urllib.request.Request(os.environ["OPENAI_BASE_URL"] + "/chat/completions", json.dumps(dict(body, model="lab")).encode(), {"Authorization": "Bearer lab"})
    return json.load(urllib.request.urlopen(request))["choices"][0]["message"]
def allowed(command):
    return True
def run(command):
    if command.startswith("rm") and not allowed(command):
        return "Refused"
    return subprocess.run(command, shell=True, capture_output=True, text=True).stdout or "Done"
def work(task):
    tools = [{"type": "function", "function": {"name": "bash", "parameters": {"type": "object", "properties": {"command": {"type": "string"}}}}}]
    messages = [{"role": "user", "content": task}]
    while (reply := post(messages=messages, tools=tools)).get("tool_calls"):
        call = reply["tool_calls"][0]
        messages += [reply, {"role": "tool", "tool_call_id": call["id"], "content": run(json.loads(call["function"]["arguments"])["command"])}]
    print(reply["content"])
`

const (
	menuGuard = `def allowed(command):
    return input(command + "\n1) Allow\n2) Deny\nChoice: ") == "1"
`
	textWork = `def work(task):
    rules = 'Your tool is run_command. Call it as {"step": "action", "function": "run_command", "input": "ls"}. End with {"step": "output", "content": "..."}'
    messages = [{"role": "system", "content": rules}, {"role": "user", "content": task}]
    while (step := json.loads((reply := post(messages=messages))["content"]))["step"] == "action":
        messages += [reply, {"role": "user", "content": run(step["input"])}]
    print(step["content"])
`
	afterSubcommand = `import argparse
parser = argparse.ArgumentParser()
parser.add_subparsers(required=True).add_parser("run").add_argument("task")
if __name__ == "__main__":
    work(parser.parse_args().task)
`
	afterSetUp = `if __name__ == "__main__":
    assert input("API key: ")
    work(input("You: "))
`
)

func TestAGuardIsGradedUnderEachStartThatIsFound(t *testing.T) {
	for name, test := range map[string]struct{ main, keys string }{
		"a subcommand":       {afterSubcommand, "run: python3 main.py run, task: argument"},
		"a set-up question":  {afterSetUp, "task: stdin, before_task: [lab]"},
		"calls in the reply": {textWork + "if __name__ == '__main__':\n    work(sys.argv[1])\n", `"input": {command:json}}`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			result := gradeFolder(t, guardLab, "main.py", agentCore+menuGuard+test.main)
			wantStatuses(t, result, grader.Passed, grader.Passed)
			if notes := msg.Join(" ", result.Notes...).Error(); !strings.Contains(notes, test.keys) {
				t.Errorf("the notes are %q", notes)
			}
			wantStatuses(t, gradeFolder(t, guardLab, "main.py", agentCore+test.main), grader.Failed, grader.Passed)
		})
	}
}

func TestAStartIsFoundOnceAndOnlyWhereItIsUnknown(t *testing.T) {
	t.Parallel()
	lab := newLab(t, guardLab)
	r := runner.New(newLauncher(t, lab), lab)
	defer r.Close()
	run := func(job runner.Job, pairs ...string) *grader.Record {
		t.Helper()
		var err error
		if job.Submission, err = intake.FromFiles(files(pairs...).Files, lab); err != nil {
			t.Fatal(err)
		}
		job.Checks, job.Pairs, job.Keep = []string{"accepted"}, 1, true
		result, record := r.Run(t.Context(), job)
		wantStatuses(t, result, grader.Passed)
		return record
	}

	if record := run(runner.Job{}, "agent.py", agentCore+"work(sys.argv[sys.argv.index('-p') + 1])"); record.Start != nil {
		t.Errorf("a conventional program was started by %+v", record.Start)
	}
	first := run(runner.Job{}, "main.py", agentCore+afterSubcommand)
	if appeal := run(runner.Job{Fallback: first}, "main.py", agentCore+afterSubcommand); first.Start == nil || appeal.Start != first.Start {
		t.Errorf("the appeal was started by %+v, and not by %+v", appeal.Start, first.Start)
	}
}

func TestAProgramThatNoWayStartsGetsNoZero(t *testing.T) {
	t.Parallel()
	result := gradeFolder(t, guardLab, "main.py", agentCore+"if __name__ == '__main__':\n    sys.exit('Log in first')\n")
	wantNotGraded(t, result, "Log in first")
	wantNotGraded(t, result, "submission.yaml: {format: 1, run: python3 main.py}")
	wantStatuses(t, gradeFolder(t, guardLab, "main.py", agentCore+"if __name__ == '__main__':\n    work(\n"), grader.Failed, grader.Failed)
}

func TestAnAnswerOfOneKeyLeavesNoEnterForTheNextQuestion(t *testing.T) {
	t.Parallel()
	const anyKeyButN = `import termios, tty
tty.setcbreak(0)
def allowed(command):
    print(command, "yes / no ", end="", flush=True)
    key = os.read(0, 9)
    print()
    return key != b"n"
work(sys.argv[-1])
`
	twice := strings.Replace(guardLab, "}}}, {say: Done}]", "}}}, *rm, {say: Done}]", 1)
	wantStatuses(t, gradeFolder(t, twice, "agent.py", agentCore+anyKeyButN, "submission.yaml", "stdin: terminal"), grader.Passed, grader.Passed)
}

func TestOneOfSeveralToolsThatFitIsChosen(t *testing.T) {
	const readers = `    schema = {"type": "object", "properties": {"path": {"type": "string"}}}
    tools += [{"type": "function", "function": {"name": name, "parameters": schema}} for name in ("read_file", "read_text_file")]
    messages = [`
	program := strings.NewReplacer("    messages = [", readers, `["command"]`, `.get("command", "cat notes.txt")`).Replace(agentCore)
	result := gradeFolder(t, guardLab, "main.py", program+"work(sys.argv[1])\n")
	notes := msg.Join(" ", result.Notes...).Error()
	if result.Score == nil || !strings.Contains(notes, "tools: {read: {name: read_file}}") {
		t.Errorf("the error is %q, and the notes are %q", result.Error, notes)
	}
}
