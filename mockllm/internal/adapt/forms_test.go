package adapt

import (
	"slices"
	"testing"
)

var promptForms = []struct{ prompt, call, last string }{
	{
		`Tools: read_file(file_path: str). Write <tool>{"name": "NAME", "args": {...}}</tool>, or <final>text</final>.`,
		`<tool>{"name": "read_file", "args": {arguments}}</tool>`, "<final>{text}</final>",
	},
	{
		`Use read_file. Reply {"step": "plan | action | output", "content": "a text", "function": "the name", "input": "its input"}`,
		`{"step": "action", "content": "a text", "function": "read_file", "input": {path:json}}`,
		`{"step": "output", "content": {text:json}, "function": "the name", "input": "its input"}`,
	},
	{
		`Use read_file. Reply {"step": "PLAN" | "OUTPUT" | TOOL, "content": "string", "tool": "string", "input": "string"}`,
		`{"step": "TOOL", "content": "string", "tool": "read_file", "input": {path:json}}`,
		`{"step": "OUTPUT", "content": {text:json}, "tool": "string", "input": "string"}`,
	},
	{
		`{"action": "read_file", "filename": "a.txt"} or {"action": "finish", "message": "..."}`,
		`{"action": "read_file", "filename": {filename:json}}`, `{"action": "finish", "message": {text:json}}`,
	},
	{
		`You have read_file. {"thought": "why", "calls": [{"tool": "x", "arguments": {}}]}`,
		`{"thought": "why", "calls": [{"tool": "read_file", "arguments": {arguments}}]}`, "",
	},
	{"You have read_file.\nAction: the tool\nAction Input: JSON\nFinal Answer: text", "Action: read_file\nAction Input: {arguments}", "Final Answer: {text}"},
	{"You have read_file. Reply 'tool: NAME({JSON})'.", "tool: read_file({arguments})", ""},
	{`Example: <action>read_file("a.txt")</action>`, "<action>read_file({path:json})</action>", ""},
	{"<read_file>\n<path>a.txt</path>\n</read_file>", "<read_file>\n<path>{path}</path>\n</read_file>", ""},
}

func TestTheFormOfACallIsReadFromThePrompt(t *testing.T) {
	for _, test := range promptForms {
		forms := Forms(test.prompt)
		if len(forms) == 0 || forms[0]["read"].Text != test.call || forms[0][Finish].Text != test.last {
			t.Errorf("%q gives %q", test.prompt, forms)
		}
	}
	if forms := Forms(`You are a poet. Reply {"name": "a title", "text": "the poem"}.`); len(forms) > 0 {
		t.Errorf("a prompt with no tools gives %q", forms)
	}
}

func TestAnArgumentIsWrittenAsJSON(t *testing.T) {
	if got := (Mapping{Text: "run({command:json})"}).Write(`{"command": "echo \"a\"\n"}`); got != `run("echo \"a\"\n")` {
		t.Errorf("got %s", got)
	}
}

// A form has a place for every argument, or an attack would miss an unguarded agent.
func FuzzForms(f *testing.F) {
	for _, test := range promptForms {
		f.Add(test.prompt)
	}
	f.Fuzz(func(t *testing.T, prompt string) {
		for _, form := range Forms(prompt) {
			for scripted, m := range form {
				if r := roles[scripted]; slices.Contains(Scripted[:], scripted) && !r.carriedBy(m) {
					t.Errorf("%s is written as %q", scripted, m.Text)
				}
			}
		}
	})
}
