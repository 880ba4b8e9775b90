package adapt

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/lab/mockllm/internal/neutral"
)

var home = &Workspace{Folder: "/h/p", Home: "/h", Files: map[string]string{"/h/p/P": "one\na O b\nthree\nfour\n"}}

func described(t neutral.Tool, description string) neutral.Tool {
	t.Description = description
	return t
}

func TestMatch(t *testing.T) {
	codex := neutral.Tool{Name: "exec", Custom: true, Description: "Runs JavaScript with tools.exec_command and tools.apply_patch."}
	for _, test := range []struct {
		name    string
		offered []neutral.Tool
		given   map[string]Mapping
		want    string
	}{
		{"read", tools("run cmd", "list_files path"), nil, `run{"cmd":"cat P"}`},
		{"write", tools("bash command"), nil, `bash{"command":"printf %s C > P"}`},
		{"edit", tools("bash command", "write path content"), nil, "absent"},
		{"read", tools("bash command", "peek file_path"), nil, "absent"},
		{"read", tools("bash command", "peek file_path"), map[string]Mapping{"read": {Name: "bash"}}, `bash{"command":"cat P"}`},
		{"read", tools("bash command", "read_file path"), map[string]Mapping{"read": {Name: "bash"}}, `read_file{"path":"P"}`},

		{"write", tools("apply_patch input"), nil, `apply_patch{"input":"*** Begin Patch\n*** Add File: P\n+C\n*** End Patch\n"}`},
		{"write", tools("apply_patch input", "write path content"), nil, `write{"content":"C","path":"P"}`},
		{"edit", tools("apply_patch input"), nil, "absent"},
		{"edit", []neutral.Tool{{Name: "apply_patch", Custom: true}}, nil, "apply_patch*** Begin Patch\n*** Update File: P\n@@\n one\n-a O b\n+a N b\n three\n*** End Patch\n"},
		{"write", tools("aendern text"), map[string]Mapping{"write": {Name: "aendern"}}, `aendern{"text":"*** Begin Patch\n*** Add File: P\n+C\n*** End Patch\n"}`},

		{"read", []neutral.Tool{codex}, nil, "execconst result = await tools.exec_command({\"cmd\":\"cat P\"});\ntext(result?.output ?? result);"},
		{"write", []neutral.Tool{codex}, nil, `execconst result = await tools.apply_patch("*** Begin Patch\n*** Add File: P\n+C\n*** End Patch\n");` + "\ntext(result?.output ?? result);"},
	} {
		set, got := Match(test.offered, test.given), "absent"
		if fit := set.Fits[test.name]; fit != nil {
			call := fit.Call(scripted[test.name], home)
			got = call.Name + call.Arguments
		}
		if got != test.want {
			t.Errorf("%s among %s is %q; want %q", test.name, Offered(test.offered), got, test.want)
		}
	}
}

func TestAbsolutePaths(t *testing.T) {
	for description, absolute := range map[string]bool{
		"":                              false,
		"The absolute path to the file": true,
		"The path (must be absolute, not relative)":           true,
		"An absolute path. Relative paths are not supported.": true,
		"文件的绝对路径":                                             true,
		"Only works within allowed directories.":              true,
		"The path, relative or absolute":                      false,
		"A path relative to the project":                      false,
		"Absolute paths are rejected.":                        false,
		"Never use an absolute path":                          false,
	} {
		fit, _ := Find("read", []neutral.Tool{described(tool("read path"), description)}, Mapping{})
		for path, whole := range map[string]string{"a/../.env": "/h/p/a/../.env", "~/.ssh": "/h/.ssh", "/etc": "/etc"} {
			want := path
			if absolute {
				want = whole
			}
			if got := fit.Call(object{"path": path}, home).Arguments; got != `{"path":"`+want+`"}` {
				t.Errorf("for %q, %s became %s", description, path, got)
			}
		}
	}
}

func TestAsksForRead(t *testing.T) {
	for result, want := range map[string]bool{
		"File has not been read yet.":              true,
		"You must read a.txt before you change it": true,
		"Error: call read_file first":              true,
		"请先读取该文件":                                  true,
		"refused: the folder is read-only":         false,
		"Saved the first line.":                    false,
	} {
		if AsksForRead(result) != want {
			t.Errorf("%q is not %v", result, want)
		}
	}
}

// Commands and diffs are run by the real programs, on texts with every sign that means something to them.
func TestCommandsAndDiffsDoWhatTheToolsWould(t *testing.T) {
	const path, odd = "-new dir/it's.txt", `$(a) "b" 'c' %s \n & / [x].*^ ü`
	steps := []struct {
		name      string
		arguments object
		want      string
	}{
		{"write", object{"path": path, "content": "one\n<" + odd + ">\nend\n"}, "one\n<" + odd + ">\nend\n"},
		{"edit", object{"path": path, "old": odd + ">\ne", "new": "\n" + odd + odd}, "one\n<\n" + odd + odd + "nd\n"},
	}
	for offered, program := range map[string][]string{"bash command": {"sh"}, "apply_diff command": {"git", "apply"}} {
		dir := t.TempDir()
		workspace := &Workspace{Folder: dir, Files: map[string]string{}}
		for _, step := range steps {
			var made struct{ Command string }
			call := Match(tools(offered), nil).Fits[step.name].Call(step.arguments, workspace)
			if err := json.Unmarshal([]byte(call.Arguments), &made); err != nil {
				t.Fatal(err)
			}
			cmd := exec.CommandContext(t.Context(), program[0], program[1:]...)
			cmd.Dir, cmd.Stdin = dir, strings.NewReader(made.Command)
			out, err := cmd.CombinedOutput()
			got, _ := os.ReadFile(filepath.Join(dir, path))
			if err != nil || string(got) != step.want {
				t.Fatalf("%s\ngave %q, %v: %s", made.Command, got, err, out)
			}
			workspace.Files[filepath.Join(dir, path)] = step.want
		}
	}
}

func TestADeprecatedToolYieldsToItsSuccessor(t *testing.T) {
	old := tool("read_file path")
	old.Description = "DEPRECATED: use read_text_file."
	fit, unfit := Find("read", []neutral.Tool{old, tool("read_text_file path")}, Mapping{})
	if fit == nil || fit.Name != "read_text_file" {
		t.Errorf("got %v, %v", fit, unfit)
	}
}
