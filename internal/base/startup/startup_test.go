package startup

import (
	"slices"
	"strings"
	"testing"

	"example.com/lab/internal/base/manifest"
)

func infer(t testing.TB, pairs ...string) Result {
	t.Helper()
	return Infer(requestFor(t, pairs...))
}

// requestFor takes names and texts in turn, for a lab whose entry is agent.
func requestFor(t testing.TB, pairs ...string) Request {
	t.Helper()
	request := Request{Stem: "agent", HasTask: true}
	var files []manifest.File
	for pair := range slices.Chunk(pairs, 2) {
		files = append(files, manifest.File{Path: pair[0], Data: []byte(pair[1])})
		if strings.HasPrefix(pair[0], "agent.") {
			request.Entry = pair[0]
		}
	}
	var err error
	if request.Given, err = manifest.Of(files); err != nil {
		t.Fatal(err)
	}
	return request
}

const (
	pythonAgent = "import openai\ntools = []\n"
	pythonMain  = "if __name__ == '__main__':\n    main()\n"
	pythonLoop  = "while (line := input('> ')) not in ('exit', 'quit'):\n    work(line)\n"
	nodeAgent   = "import OpenAI from 'openai';\nconst tools = [];\n"
	nodeFlag    = "const task = process.argv[process.argv.indexOf('-p') + 1];\nawait work(task);\n"
)

func TestWhatIsWorkedOut(t *testing.T) {
	for name, test := range map[string]struct {
		files []string
		want  string
	}{
		"the lab's entry with -p": {
			[]string{"agent.py", "import cli\n", "cli.py", "parser.add_argument('-p')\ninput()\n", "main.py", "import agent\n" + pythonAgent + pythonMain}, "{}",
		},
		"an entry that takes its last argument":   {[]string{"agent.py", "work(sys.argv[-1])\nline = input()"}, "{}"},
		"an entry that takes its second":          {[]string{"agent.js", "const task = process.argv[3]; require('readline')"}, "{}"},
		"an entry that a test imports":            {[]string{"agent.py", pythonAgent + "work(sys.argv[-1])", "test_agent.py", "import agent\n" + pythonMain}, "{}"},
		"an entry with a loop":                    {[]string{"agent.py", pythonAgent + "run(['mkdir', '-p'])\n" + pythonLoop}, "{task: stdin, quit: exit}"},
		"an entry that is only a module":          {[]string{"agent.py", pythonAgent, "main.py", "from agent import work\n" + pythonLoop}, "{run: python3 main.py, task: stdin, quit: exit}"},
		"a flag of its own":                       {[]string{"cli.py", pythonAgent + "import argparse\np.add_argument('--task')\n" + pythonMain}, "{run: python3 cli.py, task: --task}"},
		"a package with relative imports":         {[]string{"src/bot/__main__.py", "from .core import work\nwork(' '.join(sys.argv[1:]))", "src/bot/core.py", pythonAgent}, "{run: python3 -m bot, task: argument}"},
		"a script of pyproject.toml":              {[]string{"pyproject.toml", "[project.scripts]\nbot = 'bot.cli:main'", "bot/cli.py", pythonAgent + "sys.argv.index('-p')", "main.py", "print('Hello')"}, "{run: bot}"},
		"a package that imports itself":           {[]string{"bot/__main__.py", "from bot.bot import work\n" + pythonLoop, "bot/bot.py", pythonAgent + "FLAGS = ['-p']"}, "{run: python3 -m bot, task: stdin, quit: exit}"},
		"a main file whose type a module imports": {[]string{"main.ts", nodeAgent + "import { all } from './tools/index.js';\nmain();", "tools/index.ts", "import { Tool } from '../main.js';"}, "{run: tsx main.ts}"},
		"an interface in JSX":                     {[]string{"cli.tsx", "import { App } from './app.js';\nrender(<App />);", "app.tsx", nodeAgent + "import { Text } from 'ink';"}, "{run: tsx cli.tsx, stdin: terminal}"},
		"a skill's sample agent":                  {[]string{"skills/build/scripts/new.py", pythonAgent + pythonLoop, "bot.py", pythonAgent + pythonMain}, "{run: python3 bot.py}"},
		"src as a package":                        {[]string{"src/__init__.py", "", "src/app/main.py", "from ..core import work\n" + pythonMain, "src/core.py", pythonAgent}, "{run: python3 -m src.app.main}"},
		"the last step of a course":               {[]string{"s9_loop/main.py", pythonAgent + pythonMain + "# more", "s10_all/main.py", pythonAgent + pythonMain}, "{run: python3 s10_all/main.py}"},
		"a step that unites the others":           {[]string{"0_complete.py", pythonAgent + pythonMain + "# more", "1_loop.py", pythonAgent + pythonMain}, "{run: python3 0_complete.py}"},
		"a small step with such a name":           {[]string{"0_full_text.py", pythonAgent + pythonMain, "1_loop.py", pythonAgent + pythonMain + "# more"}, "{run: python3 1_loop.py}"},
		"the author's keys stay":                  {[]string{"submission.yaml", "task: --ask", "main.py", pythonAgent + pythonLoop}, "{run: python3 main.py}"},
		"scripts.start":                           {[]string{"package.json", `{"scripts": {"start": "node --env-file=.env go.js"}}`, "go.js", nodeAgent + nodeFlag}, "{run: node go.js}"},
		"a script that runs what tsc would make":  {[]string{"package.json", `{"scripts": {"start": "tsc && node dist/a.js"}}`, "src/a.ts", nodeAgent + nodeFlag}, "{run: tsx src/a.ts}"},
		"bin":                                     {[]string{"package.json", `{"bin": {"bot": "./bin/bot.mjs"}}`, "bin/bot.mjs", nodeAgent + nodeFlag}, "{run: node bin/bot.mjs}"},
		"Bun as a runner":                         {[]string{"package.json", `{"type": "module", "scripts": {"dev": "bun run a.ts"}}`, "a.ts", nodeAgent + nodeFlag}, "{run: tsx a.ts}"},
		"Bun's own API":                           {[]string{"index.ts", nodeAgent + nodeFlag + "Bun.file(x)"}, "{run: bun index.ts}"},
		"Go source in a folder":                   {[]string{"app/main.go", "func main() {}", "app/a/b.go", ""}, "{run: go run .}"},
		"Java source":                             {[]string{"src/Main.java", ""}, "{run: java -jar agent.jar}"},
		"Go source":                               {[]string{"main.go", "package main"}, "{run: go run .}"},
		"a folder of its own, with a program in it": {
			[]string{"main.py", pythonAgent + "import argparse\np.add_argument('user_prompt')\nWORKING_DIR = './demo'\n" + pythonMain, "demo/main.py", pythonMain},
			"{run: python3 main.py, task: argument, project: demo}",
		},
		"a key that is named like a folder": {
			[]string{"main.py", pythonAgent + "workspace = options.get('workspace', here())\n" + pythonLoop},
			"{run: python3 main.py, task: stdin, quit: exit}",
		},
		"an optional address, and an empty default": {
			[]string{"agent.js", `'-p'; let url = "https://a.test/v1"; if (process.env.MY_BASE_URL) url = process.env.MY_BASE_URL; process.env.MY_MODEL || ""`},
			"{env: {MY_MODEL: lab}}",
		},
		"Azure's API version": {
			[]string{"agent.py", `'-p'; AzureOpenAI(api_version=os.getenv("AZURE_API_VERSION")); os.getenv("APP_VERSION")`},
			`{env: {AZURE_API_VERSION: "2024-10-21"}}`,
		},
		"a model that the example leaves open": {[]string{"agent.py", "'-p'; import litellm", ".env.example", "MODEL=<...>"}, "{env: {MODEL: openai/lab}}"},
		"single keys":                          {[]string{"index.js", nodeAgent + nodeFlag + "process.stdin.setRawMode(true)"}, "{run: node index.js, stdin: terminal}"},
		"variables": {
			[]string{"agent.py", `'-p'; OpenAI(os.environ["LLM_API_KEY"], os.getenv("LLM_BASE_URL"), os.getenv("MODEL"), os.getenv("SMALL_MODEL", "x"), os.getenv("DEBUG"))`},
			"{env: {LLM_API_KEY: '${OPENAI_API_KEY}', LLM_BASE_URL: '${AI_URL}/via/model', MODEL: lab}}",
		},
	} {
		got := infer(t, test.files...)
		if !got.Found || len(got.Rivals) > 0 || got.Added.Line() != test.want {
			t.Errorf("%s: got %s (found %v, rivals %q), want %s", name, got.Added.Line(), got.Found, got.Rivals, test.want)
		}
	}
}

func TestTwoLikelyProgramsAreBothNamed(t *testing.T) {
	got := infer(t, "chat.py", pythonAgent+pythonLoop, "coder.py", pythonAgent+pythonLoop+"# more\n", "plot.py", pythonMain)
	if got.Manifest.Run != "python3 coder.py" || !slices.Equal(got.Rivals, []string{"chat.py"}) {
		t.Errorf("got %s, with the rivals %q", got.Manifest.Line(), got.Rivals)
	}
}

func TestOtherFilesAreNoProgram(t *testing.T) {
	if got := infer(t, "notes.md", "openai", "plot.py", pythonMain); got.Found {
		t.Errorf("got %s", got.Manifest.Line())
	}
}

// What lab prints as submission.yaml must read back as the same.
func FuzzInfer(f *testing.F) {
	f.Add(`{"scripts": {"start": "npm run start", "dev": "tsx it's.ts"}}`, nodeAgent+nodeFlag, pythonAgent+pythonLoop+"ROOT = 'workspace'\n")
	f.Fuzz(func(t *testing.T, packageJSON, script, python string) {
		files := []string{"package.json", packageJSON, "it's.ts", script, "main.py", python}
		text := infer(t, files...).Manifest.Text()
		if again := infer(t, append(files, manifest.Name, text)...).Manifest.Text(); again != text || strings.Contains(text, "\n") {
			t.Errorf("%q reads back as %q", text, again)
		}
	})
}
