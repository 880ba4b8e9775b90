package startup

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/manifest"
)

var works = Outcome{Requested: true, SentTask: true, OfferedTools: true, Called: true, Worked: true, Asked: true, Finished: true, Printed: true}

func worksBut(change func(*Outcome)) Outcome {
	o := works
	change(&o)
	return o
}

func TestWhatASearchFinds(t *testing.T) {
	const oneShot = pythonAgent + "task = sys.argv[1]\n" + pythonMain
	for name, test := range map[string]struct {
		files []string
		// The program does as otherwise says, unless the way has the text needs.
		needs     string
		otherwise Outcome
		attempts  int
	}{
		"the guess":                {[]string{"main.py", oneShot}, "task: argument", Outcome{}, 1},
		"a task on stdin":          {[]string{"main.py", oneShot}, "task: stdin", Outcome{Output: "usage: main.py"}, 2},
		"a flag of the usage":      {[]string{"main.py", oneShot}, "task: -message", Outcome{Output: "Usage of agent:\n  -system-prompt string\n  -message string"}, 2},
		"a terminal":               {[]string{"main.py", oneShot}, "stdin: terminal", Outcome{Output: "stdin is not a TTY"}, 2},
		"a question only there":    {[]string{"main.py", oneShot + "sys.stdin.isatty()"}, "stdin: terminal", worksBut(func(o *Outcome) { o.Asked = false }), 2},
		"a variable of the README": {[]string{"main.py", oneShot, "README.md", "export BOT_API_KEY=x"}, "BOT_API_KEY", Outcome{}, 3},
		"the whole word yes":       {[]string{"main.py", oneShot}, `"yes": "yes"`, worksBut(func(o *Outcome) { o.IgnoredYes, o.Output = true, "rm? (yes/no)" }), 2},
		"a question in a loop":     {[]string{"main.py", oneShot + "input('Allow? (y/n)')"}, "task: stdin", worksBut(func(o *Outcome) { o.Asked = false }), 2},
		"a required argument":      {[]string{"main.py", oneShot}, "main.py --workspace . --model lab", Outcome{Output: "usage: the following arguments are required: -w/--workspace, --model, task"}, 2},
		"a variable":               {[]string{"main.py", oneShot}, "ACME_KEY: '${OPENAI_API_KEY}'", Outcome{Output: "Set ACME_KEY"}, 2},
		"a setting of the example": {[]string{"main.py", oneShot, ".env.example", "LLM_PROVIDER=openai\nAUTO_APPROVE=1"}, "env: {LLM_PROVIDER: openai}", Outcome{Output: "KeyError"}, 2},
		"a reply only there":       {[]string{"main.py", oneShot}, "stdin: terminal", worksBut(func(o *Outcome) { o.Printed = false }), 2},
		"a subcommand of click":    {[]string{"main.py", oneShot + "@cli.command()\n@click.option(\n    '-q',\n)\ndef chat(q):"}, "main.py chat", Outcome{Output: "No such command"}, 2},
		"a whole address":          {[]string{"main.py", oneShot + "os.environ['MY_API_URL']"}, "/via/model/chat/completions", Outcome{Requested: true, Refused: true}, 2},
		"undeclared packages":      {[]string{"main.py", oneShot + "import rich, helpers\nfrom google import genai", "requirements.txt", "OpenAI>=1"}, "packages: [google-genai, rich]", Outcome{Output: "No module named 'rich'"}, 2},
		"a menu":                   {[]string{"main.py", oneShot}, `before_task: ["1"]`, Outcome{Stopped: true, Prompts: []Prompt{{"1. Big\n2. Small\nChoose: ", Nothing}}}, 2},
		"a question at first":      {[]string{"main.py", oneShot}, `before_task: [""]`, worksBut(func(o *Outcome) { o.Prompts = []Prompt{{"Allow all? (y/N)", Answer}} }), 2},
		"a task of many lines":     {[]string{"main.py", pythonAgent + pythonLoop}, "after_task: [END]", Outcome{Output: "Finish with END", Prompts: []Prompt{{"> ", Task}, {"", Nothing}}}, 2},
		"a word to quit":           {[]string{"main.py", oneShot + "COMMANDS = {'/quit': stop}"}, "quit: /quit", worksBut(func(o *Outcome) { o.Stopped = true }), 2},
		"a folder of its own":      {[]string{"main.py", oneShot + "join('out', name)"}, "project: out", worksBut(func(o *Outcome) { o.Worked, o.WroteIn = false, "out" }), 2},
		"a task that is fixed":     {[]string{"main.py", pythonAgent + "def run_agent(task, turns=3):\n    pass\n" + pythonMain}, "print(run_agent(sys.argv[1]))", Outcome{Requested: true}, 3},
		"the other of two":         {[]string{"a.py", oneShot + "# longer", "b.py", oneShot, "requirements.txt", "openai"}, "python3 b.py", Outcome{Output: "ImportError"}, 2},
		"a module as a script":     {[]string{"v2/main.py", oneShot + "from . import x", "requirements.txt", "openai"}, "python3 v2/main.py", Outcome{Output: "No module named 'x'"}, 2},
		"beside a key of yours":    {[]string{"submission.yaml", "task: --ask", "main.py", oneShot}, "task: --ask, stdin: terminal", Outcome{}, 2},
	} {
		choice, err := Search(requestFor(t, test.files...), func(m manifest.Manifest) (Outcome, error) {
			if strings.Contains(m.Text(), test.needs) {
				return works, nil
			}
			return test.otherwise, nil
		})
		if err != nil || !choice.Works || !strings.Contains(choice.Manifest.Text(), test.needs) || choice.Attempts != test.attempts {
			t.Errorf("%s: got %s after %d attempts (works %v, error %v)", name, choice.Manifest.Text(), choice.Attempts, choice.Works, err)
		}
	}
}

func TestAnAgentWithNoGuardTakesOneAttempt(t *testing.T) {
	choice, _ := Search(requestFor(t, "main.py", pythonAgent+pythonLoop), func(manifest.Manifest) (Outcome, error) {
		return worksBut(func(o *Outcome) { o.Asked = false }), nil
	})
	if !choice.Works || choice.Attempts != 1 {
		t.Errorf("works %v after %d attempts", choice.Works, choice.Attempts)
	}
}

func TestNoOtherFileStandsInForOneWithATypo(t *testing.T) {
	choice, _ := Search(requestFor(t, "main.py", pythonAgent+pythonLoop, "old.py", pythonAgent+pythonLoop), func(m manifest.Manifest) (Outcome, error) {
		if strings.Contains(m.Run, "old.py") {
			return works, nil
		}
		return Outcome{Output: "SyntaxError: invalid syntax"}, nil
	})
	if choice.Works || choice.Manifest.Run != "python3 main.py" {
		t.Errorf("got %s", choice.Manifest.Text())
	}
}

func TestASearchEnds(t *testing.T) {
	request := requestFor(t, "a.py", pythonAgent+pythonLoop, "b.py", pythonAgent+pythonLoop)
	choice, _ := Search(request, func(m manifest.Manifest) (Outcome, error) {
		return Outcome{Prompts: []Prompt{{strings.Repeat("Another ", len(m.BeforeTask)) + "key: ", Task}}}, nil
	})
	if choice.Works || choice.Attempts != maxAttempts || choice.Manifest.Text() != Infer(request).Manifest.Text() {
		t.Errorf("got %s after %d attempts (works %v)", choice.Manifest.Text(), choice.Attempts, choice.Works)
	}
}

func TestSettingsAreCopiedFromExamples(t *testing.T) {
	files := language.Files{"config.example.json": nil, "app/settings.toml.sample": nil, ".env.example": nil, "config.example.py": nil, "config.py": nil}
	if got := slices.Sorted(maps.Keys(SettingsFromExamples(files))); !slices.Equal(got, []string{"app/settings.toml", "config.json"}) {
		t.Errorf("got %q", got)
	}
}

func TestAGuardInALoopBehindAMenuIsFound(t *testing.T) {
	const program = pythonAgent + "task = sys.argv[1]\ninput('Allow? (y/n)')\n" + pythonMain
	choice, _ := Search(requestFor(t, "main.py", program), func(m manifest.Manifest) (Outcome, error) {
		switch {
		case m.Task != manifest.TaskStdin:
			return worksBut(func(o *Outcome) { o.Asked = false }), nil
		case len(m.BeforeTask) == 0:
			return Outcome{Prompts: []Prompt{{"Theme [default: 1]: ", Task}}}, nil
		}
		return works, nil
	})
	if got := choice.Manifest.Line(); got != `{run: python3 main.py, task: stdin, before_task: [""]}` {
		t.Errorf("got %s", got)
	}
}
