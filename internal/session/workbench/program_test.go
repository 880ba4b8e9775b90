package workbench

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/lab/grader/intake"
	"example.com/lab/labs"
	"example.com/lab/runner/enginetest"
	"example.com/lab/runner/local"
)

const adaptingLab = `format: 1
id: "90"
slug: test
title: Test
entry: agent
tools: adapt
walkthrough: {model: {say: scripted}}
checks: {id: it, title: It, model: {say: scripted}, steps: '{{entry}} -p "Go"', expect: {exit: 0}}
`

// ownWays has a provider's address in its source, and only a try shows that it wants a subcommand.
const ownWays = `import argparse, json, urllib.request
if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_subparsers(required=True).add_parser("chat").add_argument("task")
    task = parser.parse_args().task
    schema = {"type": "object", "properties": {"path": {"type": "string"}}}
    tools = [{"type": "function", "function": {"name": "read", "parameters": schema}}]
    messages = [{"role": "user", "content": task}]
    while True:
        body = json.dumps({"model": "lab", "messages": messages, "tools": tools}).encode()
        reply = json.load(urllib.request.urlopen("https://openrouter.ai/api/v1/chat/completions", body))["choices"][0]["message"]
        if not reply.get("tool_calls"):
            break
        call = reply["tool_calls"][0]
        text = open(json.loads(call["function"]["arguments"])["path"]).read()
        messages += [reply, {"role": "tool", "tool_call_id": call["id"], "content": text}]
    print(reply["content"])
`

func TestAProgramStartsAsInAGradedRun(t *testing.T) {
	t.Parallel()
	lab, err := labs.Load(fstest.MapFS{"lab/lab.yaml": {Data: []byte(adaptingLab)}}, "lab")
	must(t, err)
	launcher, err := local.Engine{}.Prepare(t.Context(), lab)
	if err != nil {
		enginetest.Unavailable(t, err)
	}
	f := &fixture{t: t, dir: t.TempDir()}
	f.save("main.py", ownWays)
	guess, err := intake.Open(f.dir, lab)
	must(t, err)
	if strings.Contains(guess.Manifest, "chat") {
		t.Fatalf("the guess %s needs no try", guess.Manifest)
	}

	f.Bench, err = OpenCase(t.Context(), launcher, lab, f.dir, Case{Check: "it"})
	must(t, err)
	f.run(f.Commands()[0], "scripted")
	must(t, f.Close())

	f.Bench, err = Open(t.Context(), launcher, lab, f.dir)
	must(t, err)
	t.Cleanup(func() { must(t, f.Close()) })
	notices := f.Unread()
	if len(notices) != 1 {
		t.Fatalf("the notices are %v", notices)
	}
	_, command, _ := strings.Cut(notices[0].Error(), ": ")
	f.run(command, "scripted")

	f.run("echo 'print(\"edited\")' >> main.py", "")
	f.run(command, "scripted\nedited")
	f.run("echo '# in the copy' >> "+labs.AppDir+"/main.py", "")
	f.noticed("the copy that lab adapts")
	saved, err := os.ReadFile(filepath.Join(f.dir, "main.py"))
	must(t, err)
	if string(saved) != ownWays+"print(\"edited\")\n" {
		t.Errorf("the student's file is now:\n%s", saved)
	}
}
