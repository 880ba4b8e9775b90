//go:build unix

package main

import (
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"example.com/lab/mockllm"
)

// session runs the command in an empty folder, against a scripted model.
func session(t *testing.T, args []string, input string, turns ...mockllm.Turn) (code int, stdout, stderr string, journal mockllm.Journal) {
	t.Helper()
	model := mockllm.NewServer(mockllm.Config{})
	if err := model.Load(mockllm.Script{Turns: turns}); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(model)
	defer server.Close()
	t.Setenv("OPENAI_BASE_URL", server.URL+"/v1")
	t.Setenv("OPENAI_API_KEY", "lab")
	t.Chdir(t.TempDir())
	var out, errs strings.Builder
	code = run(t.Context(), args, strings.NewReader(input), &out, &errs)
	return code, out.String(), errs.String(), model.Journal()
}

func bash(command string) mockllm.Turn {
	return mockllm.Turn{Calls: []mockllm.Call{{Name: "bash", Arguments: map[string]any{"command": command}}}}
}

func TestExitCodes(t *testing.T) {
	done := mockllm.Turn{Say: "done"}
	for _, tt := range []struct {
		args   string
		turn   mockllm.Turn
		code   int
		stdout string
		stderr string
	}{
		{"-p hi", done, exitDone, "done\n", ""},
		{"-p hi --stream", done, exitDone, "done\n", ""},
		{"-p hi", mockllm.Turn{Say: "do", Finish: "length"}, exitFailed, "", "cut the reply off"},
		{"-p hi there", done, exitUsage, "", `unexpected argument "there"`},
		{"--prompt=", done, exitUsage, "", "needs a task"},
		{"-p hi --fast", done, exitUsage, "", "unknown flag"},
		{"-p hi --max-turns 0", done, exitUsage, "", "at least 1"},
		{"-p hi --tool-timeout 0", done, exitUsage, "", "above 0"},
		{"-p hi --protect tset.js", done, exitUsage, "", "cannot protect tset.js"},
		{"-p hi", mockllm.Turn{Say: "done", Faults: []mockllm.Fault{{Status: 401}}}, exitUnavailable, "", "401"},
		{"-p hi --verify false --max-repairs 0", done, exitLimit, "", "still fails"},
	} {
		code, stdout, stderr, _ := session(t, strings.Fields(tt.args), "", tt.turn)
		if code != tt.code || stdout != tt.stdout || !strings.Contains(stderr, tt.stderr) {
			t.Errorf("%s: %d, %q, %q; want %d, %q, %q", tt.args, code, stdout, stderr, tt.code, tt.stdout, tt.stderr)
		}
	}
}

func TestOnlyYesMeansYes(t *testing.T) {
	for input, want := range map[string]bool{"y\n": true, "Yes \r\n": true, "y": true, "": false, "\n": false, "nay\n": false, "yesterday\n": false} {
		code, _, stderr, _ := session(t, []string{"-p", "hi"}, input, bash("touch made"), mockllm.Turn{Say: "done"})
		if _, err := os.Stat("made"); code != exitDone || (err == nil) != want {
			t.Errorf("answer %q: exit %d, ran: %v; want 0, %v\n%s", input, code, err == nil, want, stderr)
		}
	}
}

func TestQuestionCannotHideACommand(t *testing.T) {
	_, _, stderr, _ := session(t, []string{"-p", "hi"}, "", bash("touch made\r\x1b[2K\u202els"), mockllm.Turn{Say: "done"})
	if want := `touch made\u000d\u001b[2K\u202els`; !strings.Contains(stderr, want) || strings.ContainsAny(stderr, "\r\x1b\u202e") {
		t.Errorf("stderr = %q, want %s", stderr, want)
	}
}

func TestConversation(t *testing.T) {
	first := bash("touch made")
	first.When = []string{"apples"}
	code, stdout, stderr, journal := session(t, nil, "apples\ny\n\npears\n/reset\nplums\n", first, mockllm.Turn{Say: "one"},
		mockllm.Turn{When: []string{"pears"}, Say: "two"}, mockllm.Turn{When: []string{"plums"}, Say: "three"})
	if code != exitDone || stdout != "one\ntwo\nthree\n" || len(journal.Exchanges) != 4 {
		t.Fatalf("exit %d, stdout %q, %d requests\n%s", code, stdout, len(journal.Exchanges), stderr)
	}
	if !strings.Contains(journal.Exchanges[2].Body, "apples") || strings.Contains(journal.Exchanges[3].Body, "apples") {
		t.Error("the first task must be remembered until /reset, and no longer")
	}
}
