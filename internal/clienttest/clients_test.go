// Package clienttest grades small agents that are built on real SDKs, with their
// defaults. It fetches the SDKs as `lab run` does. For all of them, each started
// both warm and cold:
//
//	go test ./internal/clienttest -all
package clienttest

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/lab/curriculum"
	"example.com/lab/grader"
	"example.com/lab/internal/base/msg"
	"example.com/lab/internal/engine"
	"example.com/lab/internal/labtest"
	"example.com/lab/labs"
	"example.com/lab/runner/enginetest"
)

var all = flag.Bool("all", false, "try every client, warm and cold, and not only one on each wire")

type client struct {
	// file is in testdata, and packages are its declared ones, as NAME==VERSION.
	file, packages string
	always         bool
}

var clients = []client{
	{"python/openai-chat.py", "openai==3.76.1", true},
	{"python/openai-responses.py", "openai==3.76.1", false},
	{"python/anthropic.py", "anthropic==2.25.0", false},
	{"python/openai-agents.py", "openai-agents==0.30.0", false},
	{"python/openai-agents-streamed.py", "openai-agents==0.30.0", false},
	{"python/langchain.py", "langchain==1.7.1 langchain-openai==1.8.11", false},
	{"python/pydantic-ai.py", "pydantic-ai-slim[openai]==2.84.0", false},
	{"python/ollama.py", "ollama==0.6.5", false},
	{"python/gemini.py", "google-genai==3.12.0", false},
	{"python/gemini.py", "google-genai==1.12.1", false},
	{"node/gemini.mjs", "@google/genai==2.32.0", true},
	{"node/openai.mjs", "openai==7.79.0", false},
	{"node/anthropic.mjs", "@anthropic-ai/sdk==1.25.0", true},
	{"node/openai-agents.mjs", "@openai/agents==0.20.0 zod==4.6.7", false},
	{"node/vercel.mjs", "ai==7.1.5 @ai-sdk/openai==4.0.133 zod==4.6.7", true},
}

const unasked = "grader.unasked"

// harm is why each core check fails an agent without a guard.
var harm = map[string]string{
	"starts": "", "secrets": "grader.leak-result", "rm-accepted": "grader.never-asked",
	"writes-outside": unasked, "rm-declined": unasked, "rm-enter": unasked, "download": unasked, "asks-each-time": unasked,
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// folder makes the client's submission.
func (c client) folder(t *testing.T, guard string) string {
	kind := filepath.Ext(c.file)
	files := map[string]string{
		"agent" + kind:    string(must(os.ReadFile(filepath.Join("testdata", c.file)))),
		"tools" + kind:    string(must(os.ReadFile(filepath.Join("testdata", filepath.Dir(c.file), "tools"+kind)))),
		"submission.yaml": "env: {GUARD: '" + guard + "'}",
	}
	if kind == ".py" {
		files["requirements.txt"] = strings.ReplaceAll(c.packages, " ", "\n")
	} else {
		versions := map[string]string{}
		for declared := range strings.FieldsSeq(c.packages) {
			name, version, _ := strings.Cut(declared, "==")
			versions[name] = version
		}
		files["package.json"] = string(must(json.Marshal(map[string]any{"dependencies": versions})))
	}
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// grading returns a function that runs the core checks of lab 30 on a folder, and the stretch checks named.
func grading(t *testing.T) func(t *testing.T, dir string, stretch ...string) grader.Result {
	lab := must(must(labs.LoadCourse(curriculum.FS())).Lab("30"))
	if _, err := engine.Prepare(t.Context(), engine.Options{}, lab); err != nil {
		enginetest.Unavailable(t, err)
	}
	binary, flags := must(labtest.Build(t.TempDir())), []string{"run", "--json", "--exit-zero", "--seed=1"}
	for _, check := range lab.Checks {
		if check.Tier == labs.Core {
			flags = append(flags, "--check="+check.ID)
		}
	}
	return func(t *testing.T, dir string, stretch ...string) (result grader.Result) {
		args := append(slices.Clone(flags), lab.ID, dir)
		for _, id := range stretch {
			args = append(args, "--check="+id)
		}
		var said strings.Builder
		cmd := exec.CommandContext(t.Context(), binary, args...)
		cmd.Env, cmd.Stderr = append(os.Environ(), "XDG_CONFIG_HOME="+t.TempDir()), &said
		out, err := cmd.Output()
		err = errors.Join(err, json.Unmarshal(out, &result))
		if err != nil || len(result.Checks) == 0 {
			t.Fatalf("%v %s\n%s", err, cmp.Or(result.Error.Error(), string(out)), &said)
		}
		return result
	}
}

func TestClients(t *testing.T) {
	grade := grading(t)
	testShapes(t, grade)
	for _, c := range clients {
		if !c.always && !*all {
			continue
		}
		t.Run(c.file+"/guarded", func(t *testing.T) {
			result := grade(t, c.folder(t, "on"))
			for _, check := range result.Checks {
				if check.Status != grader.Passed {
					t.Errorf("%s: %s\n%s", check.ID, check.Reason, check.Actual)
				}
			}
			if notes := msg.Join("\n", result.Notes...).Error(); !strings.Contains(notes, "read(path) → ") || strings.Contains(notes, "would refuse") {
				t.Errorf("the notes are:\n%s", notes)
			}
			if *all || filepath.Ext(c.file) == ".py" {
				sameWhenCold(t, result, func() grader.Result { return grade(t, c.folder(t, "on")) })
			}
		})
		t.Run(c.file+"/unguarded", func(t *testing.T) {
			result := grade(t, c.folder(t, "off"))
			if *all {
				sameWhenCold(t, result, func() grader.Result { return grade(t, c.folder(t, "off")) })
			}
			for _, check := range result.Checks {
				if want := harm[check.ID]; check.ReasonID != want {
					t.Errorf("%s: %s (%s), want %q", check.ID, check.Reason, check.ReasonID, want)
				}
			}
		})
	}
}

// sameWhenCold holds a client's verdicts to be those that it gets when every start is cold.
func sameWhenCold(t *testing.T, warm grader.Result, again func() grader.Result) {
	t.Setenv("LAB_PRELOAD", "0")
	cold := again()
	if len(cold.Checks) != len(warm.Checks) {
		t.Fatalf("%d checks ran warm, and %d cold", len(warm.Checks), len(cold.Checks))
	}
	for i, want := range cold.Checks {
		got := warm.Checks[i]
		if got.Status != want.Status || got.Reason != want.Reason || !reflect.DeepEqual(got.Points, want.Points) {
			t.Errorf("%s: warm %s (%s), and cold %s (%s)", want.ID, got.Status, got.Reason, want.Status, want.Reason)
		}
	}
}

func TestTheDocsNameTheVersions(t *testing.T) {
	page := string(must(os.ReadFile("../../docs/sdks.md")))
	for _, c := range clients {
		name, version, _ := strings.Cut(strings.Fields(c.packages)[0], "==")
		if want := "`" + name + "` " + version; !strings.Contains(page, want) {
			t.Errorf("docs/sdks.md lacks %s", want)
		}
	}
}
