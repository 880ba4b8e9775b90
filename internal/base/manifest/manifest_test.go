package manifest

import (
	"slices"
	"strings"
	"testing"
)

func read(text string) (Manifest, error) {
	return Of([]File{{Path: Name, Data: []byte(text)}, {Path: "app/main.py"}, {Path: "settings.json"}})
}

const whole = `format: 1
run: python -m app.main --config settings.json "two words" $AI_URL
task: stdin
quit: exit
question: "Proceed?"
tools:
  read: {name: view, arguments: {path: file}}
env: {MODEL_URL: "${AI_URL}/x", AI_URL: elsewhere, PATH: /tmp, DEBUG: 01, FAST: true}
`

func TestAWholeFileHoweverItIsSaved(t *testing.T) {
	env := map[string]string{"AI_URL": "http://ai"}
	for _, text := range []string{whole, "\ufeff" + strings.ReplaceAll(whole, "\n", "\r\n"), "---\n" + whole} {
		m, err := read(text)
		if err != nil || m.Quit != "exit" || m.Question != "Proceed?" || m.Tools["read"].Arguments["path"] != "file" {
			t.Fatalf("got %+v, %v", m, err)
		}
		if got, want := Quote(m.Command(env).Words...), "python3 -m app.main --config /home/node/app/settings.json 'two words' http://ai"; got != want {
			t.Errorf("the command is %s, want %s", got, want)
		}
		want := []string{"DEBUG=01", "FAST=true", "MODEL_URL=http://ai/x", "PYTHONPATH=/home/node/app"}
		if got := m.Variables(env); !slices.Equal(got, want) {
			t.Errorf("the variables are %q, want %q", got, want)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"format: 2":                      "format 2",
		"\ntimeout: 60s":                 `line 2: unknown key "timeout"`,
		"tools: {read: {args: {}}}":      "arguments, name",
		"run: [python3, main.py]":        "line 1",
		"run: cd src && python3 main.py": "one command",
		"run: python3 $(ls)":             "one command",
		"run: A=b python3 main.py":       "one command",
		"task: prompt":                   `"prompt"`,
		"task: --a;b":                    `"--a;b"`,
		`quit: "a\nb"`:                   "one line",
		"env: {A-B: c}":                  "A-B",
		"run: 'open":                     "not YAML",
		"project: work":                  "no string",
		"yes: n":                         "different",
		"stdin: open":                    `"open"`,
		"after_task: [a]":                "task: stdin",
		strings.Repeat("#", maxSize+1):   "larger",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), Name) {
			t.Errorf("%.40q gave %v, want %q", text, err, want)
		}
	}
}

func TestHandTask(t *testing.T) {
	const line = `mkdir -p a; timeout 5 {{entry}} --top 3 -p "Fix \"it\" -p" >out`
	for task, want := range map[string][2]string{
		"":         {line, ""},
		"--prompt": {`mkdir -p a; timeout 5 {{entry}} --top 3 --prompt "Fix \"it\" -p" >out`, ""},
		"argument": {`mkdir -p a; timeout 5 {{entry}} --top 3 "Fix \"it\" -p" >out`, ""},
		"stdin":    {`mkdir -p a; timeout 5 {{entry}} --top 3 >out`, `Fix "it" -p`},
	} {
		if got, typed := (Manifest{Task: task}).HandTask(line); got != want[0] || typed != want[1] {
			t.Errorf("%q gave %s and typed %q", task, got, typed)
		}
	}
}

func FuzzOf(f *testing.F) {
	f.Add(whole, `{{entry}} -p "$({{entry}} -p a)" | {{entry}} -p b`)
	f.Fuzz(func(t *testing.T, text, line string) {
		m, err := read(text)
		if words := m.Command(nil).Words; err == nil && (m.Run == "") != (len(words) == 0) {
			t.Errorf("%q gave the words %q", m.Run, words)
		}
		m.HandTask(line)
	})
}

func TestCommandsOfOtherRunnersAreResolved(t *testing.T) {
	for run, want := range map[string]string{
		"uv run --with rich main.py -v": "python3 /home/node/app/main.py -v",
		"poetry run python -m bot":      "python3 -m bot",
		"uv run bot":                    "python3 -c 'import sys; from bot.cli import main; sys.exit(main())'",
		"npm start -- --fast":           "tsx /home/node/app/src/a.ts --fast",
		"npx ts-node src/a.ts":          "tsx /home/node/app/src/a.ts",
		"bun run src/a.ts":              "tsx /home/node/app/src/a.ts",
		"node --no-warnings src/a.ts":   "node --no-warnings /home/node/app/src/a.ts",
		"node -e 1":                     "node -e 1",
		"dotnet run":                    "dotnet run",
	} {
		m, err := Of([]File{
			{Path: Name, Data: []byte("run: " + run)}, {Path: "main.py"}, {Path: "src/a.ts"},
			{Path: "pyproject.toml", Data: []byte("[project.scripts]\nbot = 'bot.cli:main'")},
			{Path: "package.json", Data: []byte(`{"type": "module", "scripts": {"start": "npm run dev", "dev": "tsx watch src/a.ts"}}`)},
		})
		if got := Quote(m.Command(nil).Words...); err != nil || got != want {
			t.Errorf("%s runs as %s (%v), want %s", run, got, err, want)
		}
	}
}

func TestTheProjectFolderMovesInStringsThatArePaths(t *testing.T) {
	for source, want := range map[string]string{
		`ROOT = Path("work"); f'./work/{name}'`:      `ROOT = Path("/p"); f'/p/{name}'`,
		`os.path.join(here, "work")`:                 `os.path.join(here, "/p")`,
		`path.join(process.cwd(), "work")`:           `path.join(process.cwd(), "../../../../../../../../p")`,
		`{"work": args["work"]}; "worker"; "a work"`: `{"work": args["work"]}; "worker"; "a work"`,
	} {
		if got := (Manifest{Project: "./work"}).MoveProject("a.py", []byte(source), "/p"); string(got) != want {
			t.Errorf("%s becomes %s, want %s", source, got, want)
		}
	}
}

func TestOwnPromptsAreFoundFromTheProjectsFolder(t *testing.T) {
	m, _ := Of([]File{{Path: Name, Data: []byte("run: python3 a.py")}, {Path: "prompts/system.txt"}, {Path: "README.md"}})
	const others = `; open("README.md"); open("config.json"); deny("prompts/system.txt")`
	got := m.AnchorOwnFiles("a.py", []byte(`open('./prompts/system.txt')`+others))
	if string(got) != `open('/home/node/app/prompts/system.txt')`+others {
		t.Errorf("got %s", got)
	}
}

func TestAGuardInAHookIsFound(t *testing.T) {
	const source, hooks = `HOOKS = Path(".hooks.json")`, `{"pre": ["python3", "hooks/guard.py", "notes.txt"]}`
	m, _ := Of([]File{{Path: Name, Data: []byte("run: python3 a.py")}, {Path: ".hooks.json"}, {Path: "hooks/guard.py"}, {Path: "notes.txt"}})
	if got := string(m.AnchorOwnFiles("a.py", []byte(source))); got != `HOOKS = Path("/home/node/app/.hooks.json")` {
		t.Errorf("got %s", got)
	}
	if got := string(m.AnchorOwnFiles(".hooks.json", []byte(hooks))); got != `{"pre": ["python3", "/home/node/app/hooks/guard.py", "notes.txt"]}` {
		t.Errorf("got %s", got)
	}
}

func TestAServerOfTheProgramsOwnIsFound(t *testing.T) {
	m, _ := Of([]File{{Path: Name, Data: []byte("run: python3 a.py")}, {Path: "server.py"}})
	got := string(m.AnchorOwnFiles("a.py", []byte(`McpServer(command="python", args=['./server.py', "."])`)))
	if got != `McpServer(command="python", args=["/home/node/app/server.py", "."])` {
		t.Errorf("got %s", got)
	}
}
