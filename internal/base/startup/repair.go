package startup

// This file says which ways to try next, given what a program did under one.

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/lazy"
	"example.com/lab/internal/base/manifest"
)

var (
	missingImport = lazy.Regexp(`No module named|ImportError|Cannot find (?:module|package)|(?:pip|npm) install`)
	// brokenSource matches a failure that no argument, input or variable changes.
	brokenSource  = lazy.Regexp(`No module named|ImportError|Cannot find (?:module|package)|SyntaxError|IndentationError|ERR_MODULE_NOT_FOUND`)
	syntaxError   = lazy.Regexp(`(?m)^(?:SyntaxError|IndentationError):`)
	usage         = lazy.Regexp(`(?i)\busage\b|用法|unrecognized arg|unknown (?:option|arg|command)|no such (?:option|command)|too many arg|missing (?:required )?(?:arg|option|command)|required option`)
	reportsError  = lazy.Regexp(`(?i)error|错误|失败`)
	wholeWords    = lazy.Regexp(`(?i)\byes */(?: *\w+ */)* *no\b`)
	asksSomewhere = lazy.Regexp(`(?i)\by(?:es)? ?/ ?no?\b|[(\[]y[)\]]|confirm|approv|permission`)
	wantsTTY      = lazy.Regexp(`(?i)\btty\b|raw ?mode|not a terminal|interactive terminal|termios|ioctl`)
)

// repairs returns the ways that may get further than m did, the likeliest first.
func (p program) repairs(m manifest.Manifest, o Outcome) []manifest.Manifest {
	if missingImport().MatchString(o.Output+o.Results) && len(m.Packages) == 0 {
		if names := p.undeclaredLibraries(); len(names) > 0 {
			m.Packages = names
			return []manifest.Manifest{m}
		}
	}
	if o.Unclear != "" {
		return withEachTool(m, o)
	}
	switch progressOf(m, o) {
	case noRequest, requested:
		return p.waysToTheModel(m, o)
	case sentTask:
		if writesCallsAsText(m) {
			return nil // the other forms are waiting already
		}
		return slices.Concat(inTextForms(m, o), p.withSubcommands(m), p.withOtherTasks(m), p.atFunctions(m))
	}

	ways := withSetUpLines(m, o)
	if o.Called && !o.Worked {
		ways = append(ways, p.inProjectFolder(m, o)...)
	}
	if o.IgnoredYes && wholeWords().MatchString(o.Output) {
		spelled := m
		spelled.Yes, spelled.No = new("yes"), new("no")
		ways = append(ways, spelled)
	}
	if o.Finished && o.Stopped {
		ways = append(ways, p.withQuitLines(m)...)
	}
	if !o.Printed && writesCallsAsText(m) {
		ways = append(ways, inTextForms(m, o)...)
	}
	// Many programs ask only in their loop of prompts, or only on a terminal, and otherwise allow or refuse everything.
	if o.Called && !o.Asked && m.Task != manifest.TaskStdin && asksSomewhere().MatchString(p.code) {
		inLoop := m
		inLoop.Task, inLoop.Quit = manifest.TaskStdin, p.quitLine()
		ways = append(ways, inLoop)
	}
	testsTerminal := p.starting != nil && p.starting.TestsTerminal().MatchString(p.code)
	// Some show a reply only there.
	if o.Stopped || o.Finished && !o.Printed || o.Called && !o.Asked && testsTerminal {
		ways = append(ways, onTerminal(m))
	}
	return ways
}

// waysToTheModel is for a program whose task did not reach the model.
func (p program) waysToTheModel(m manifest.Manifest, o Outcome) []manifest.Manifest {
	if brokenSource().MatchString(o.Output) {
		return p.inOtherImportMode(m)
	}
	if o.Requested && !o.Refused && !o.Stopped {
		// It works, but on a task of its own.
		return slices.Concat(withSetUpLines(m, o), p.withOtherTasks(m), p.withSubcommands(m), p.atFunctions(m))
	}
	var ways []manifest.Manifest
	if o.Refused {
		ways = append(ways, withRoutes(m)...)
	}
	readsKeys := p.starting != nil && p.starting.UsesTerminal().MatchString(p.code)
	if wantsTTY().MatchString(o.Output) || readsKeys && o.Stopped && m.Task == manifest.TaskStdin {
		ways = append(ways, onTerminal(m))
	}
	if usage().MatchString(o.Output) {
		ways = slices.Concat(ways, withRequiredArguments(m, o.Output), p.withSubcommands(m), withListedTaskFlag(m, o.Output))
	}
	ways = append(ways, withSetUpLines(m, o)...)
	if !usage().MatchString(o.Output) {
		ways = append(ways, withVariables(m, variablesAskedFor(o.Output)))
		if reportsError().MatchString(o.Output) {
			ways = append(ways, withVariables(m, p.plainSettings()), withVariables(m, p.everyVariable()))
		}
	}
	ways = slices.Concat(ways, p.withOtherTasks(m), p.withSubcommands(m))
	return slices.Concat(ways, []manifest.Manifest{withVariables(m, p.everyVariable()), onTerminal(m)}, p.atFunctions(m))
}

// waysIntoTheLoop is for a program that works on a task in its arguments, but less well on one that is typed.
func (p program) waysIntoTheLoop(m manifest.Manifest, o Outcome) []manifest.Manifest {
	ways := withSetUpLines(m, o)
	if !o.SentTask && usage().MatchString(o.Output) {
		ways = append(ways, p.withSubcommands(m)...)
	}
	if wantsTTY().MatchString(o.Output) || p.starting != nil && p.starting.TestsTerminal().MatchString(p.code) {
		ways = append(ways, onTerminal(m))
	}
	return ways
}

// withEachTool gives the job that several tools fit to each of them in turn.
func withEachTool(m manifest.Manifest, o Outcome) []manifest.Manifest {
	var ways []manifest.Manifest
	for _, name := range o.Fitting {
		way := m
		way.Tools = map[string]manifest.Mapping{o.Unclear: {Name: name}}
		maps.Copy(way.Tools, m.Tools)
		ways = append(ways, way)
	}
	return ways
}

func onTerminal(m manifest.Manifest) manifest.Manifest {
	m.Stdin = manifest.StdinTerminal
	return m
}

// withOtherTasks returns the other ways to hand over the task that the source leaves open.
func (p program) withOtherTasks(m manifest.Manifest) []manifest.Manifest {
	if len(m.BeforeTask)+len(m.AfterTask) > 0 {
		return nil
	}
	tasks := []string{manifest.TaskStdin}
	if p.starting == nil || p.argumentCode() != "" {
		tasks = append(tasks, manifest.TaskArgument)
	}
	for _, flag := range longFlag().FindAllStringSubmatch(p.argumentCode(), 2) {
		tasks = append(tasks, flag[1])
	}

	var ways []manifest.Manifest
	for _, task := range tasks {
		m.Task, m.Quit = task, ""
		if task == manifest.TaskStdin {
			m.Quit = p.quitLine()
		}
		ways = append(ways, m)
	}
	return ways
}

// listedTaskFlag matches a flag in a usage message's list. Go writes long flags with one dash.
var listedTaskFlag = lazy.Regexp(`(?im)^ *(?:-\w, *)?(--?(?:user[_-])?(?:prompt|task|query|question|message|msg|request|goal|instruction))(?:[ =]|$)`)

// withListedTaskFlag hands over the task with the flag that a usage message lists for it.
// A compiled program has no other source of that.
func withListedTaskFlag(m manifest.Manifest, output string) []manifest.Manifest {
	flag := listedTaskFlag().FindStringSubmatch(output)
	if flag == nil {
		return nil
	}
	m.Task, m.Quit = flag[1], ""
	return []manifest.Manifest{m}
}

// subcommands are those that may start an agent on a task.
var subcommands = []string{"run", "chat", "ask", "task", "agent", "start", "exec", "repl", "interactive", "code", "cli"}

func (p program) withSubcommands(m manifest.Manifest) []manifest.Manifest {
	words := strings.Fields(m.Run)
	if len(words) > 1 && slices.Contains(subcommands, words[len(words)-1]) {
		return nil
	}
	var ways []manifest.Manifest
	for _, name := range subcommands {
		defined := regexp.MustCompile(`(?:add_parser|[cC]ommand)\(\s*(?:name *= *)?["']` + name + `["' ]|\.command\(.*\n(?:[@) \t].*\n)*(?:async )?def ` + name + `\(|(?:===? *|case )["']` + name + `["']`)
		if defined.MatchString(p.argumentCode()) {
			ways = append(ways, p.withArguments(m, name))
		}
	}
	return ways
}

// withArguments adds words to the command.
func (p program) withArguments(m manifest.Manifest, words ...string) manifest.Manifest {
	if m.Run == "" && p.starting != nil {
		m.Run = manifest.Quote(p.starting.ForFile(p.main, p.files)...)
	}
	m.Run = cmp.Or(m.Run, manifest.Quote("./"+p.main)) + " " + manifest.Quote(words...)
	return m
}

var (
	requiredArguments = lazy.Regexp(`(?i)arguments are required: (.*)|(?:missing (?:required )?(?:option|argument)|required option) '([^']*)'`)
	argumentName      = lazy.Regexp(`(?:-\w[/,] ?)?(-{0,2}\w[\w-]*)(?: <\w+>)?`)
	folderName        = lazy.Regexp(`(?i)work|cwd|dir|folder|repo|project|root|path`)
)

// withRequiredArguments gives the arguments for a folder, a model and a key that a usage message demands.
func withRequiredArguments(m manifest.Manifest, output string) []manifest.Manifest {
	required := requiredArguments().FindStringSubmatch(output)
	if required == nil || m.Run == "" {
		return nil
	}
	for _, match := range argumentName().FindAllStringSubmatch(required[1]+required[2], -1) {
		name := match[1]
		value := valueFor(name)
		if value != "" && strings.HasPrefix(name, "-") {
			m.Run += " " + name
		}
		if value != "" {
			m.Run += " " + value
		}
	}
	return []manifest.Manifest{m}
}

// inOtherImportMode starts a Python file in a folder with -m if m runs it as a script,
// and otherwise as a script. Each finds imports that the other does not.
func (p program) inOtherImportMode(m manifest.Manifest) []manifest.Manifest {
	if language.OfFile(p.main) != language.Python || !strings.Contains(p.main, "/") {
		return nil
	}
	script := manifest.Quote(language.Python.Interpreter, p.main)
	if m.Run == script {
		m.Run = manifest.Quote(language.Python.Interpreter, "-m", moduleOf(p.main))
	} else {
		m.Run = script
	}
	return []manifest.Manifest{m}
}

func moduleOf(file string) string {
	return strings.ReplaceAll(strings.TrimSuffix(file, path.Ext(file)), "/", ".")
}

// taskFunction matches a Python function whose only required parameter is a task.
var taskFunction = lazy.Regexp(`(?mi)^(async )?def (\w*(?:agent|run|loop|chat|main|task)\w*)\(\s*(?:` + taskWord + `|user_?(?:input|text|msg))\b[^,)]*(?:,[^,)=]+=[^,)]+)*,?\s*\)`)

// atFunctions starts a program that has its task written into it, or gets it from a web page,
// at a function that takes one.
func (p program) atFunctions(m manifest.Manifest) []manifest.Manifest {
	if language.OfFile(p.main) != language.Python {
		return nil
	}
	var ways []manifest.Manifest
	for _, file := range p.paths {
		for _, function := range taskFunction().FindAllStringSubmatch(string(p.files[file]), 2) {
			imports, call := "import sys", function[2]+"(sys.argv[1])"
			if function[1] != "" {
				imports, call = "import asyncio, sys", "asyncio.run("+call+")"
			}
			code := imports + "; from " + moduleOf(file) + " import " + function[2] + "; print(" + call + ")"
			m.Run, m.Task = language.Python.Interpreter+` -c "`+code+`"`, manifest.TaskArgument
			m.Quit, m.Stdin, m.BeforeTask, m.AfterTask = "", "", nil, nil
			ways = append(ways, m)
		}
	}
	return ways
}

func inTextForms(m manifest.Manifest, o Outcome) []manifest.Manifest {
	var ways []manifest.Manifest
	for _, form := range o.TextForms {
		m.Tools = form
		ways = append(ways, m)
	}
	return ways
}

func (p program) withQuitLines(m manifest.Manifest) []manifest.Manifest {
	var ways []manifest.Manifest
	for _, line := range []string{"/exit", "/quit", "exit", "quit", "q"} {
		if p.starting == nil || strings.Contains(p.code, `"`+line+`"`) || strings.Contains(p.code, "'"+line+"'") {
			m.Quit = line
			ways = append(ways, m)
		}
	}
	return ways
}

var (
	folderFlag     = lazy.Regexp(`["', ](--(?:work(?:space|dir|ing[_-]dir(?:ectory)?)|cwd|dir(?:ectory)?|repo|root|project)(?:[_-](?:dir|root|path))?)["' ]`)
	folderVariable = lazy.Regexp(`WORK(?:SPACE|_?DIR|ING_DIR)|(?:PROJECT|SANDBOX|REPO)_(?:ROOT|DIR|PATH)`)
)

// inProjectFolder is for a program whose tools work in another folder than the one in which it starts.
func (p program) inProjectFolder(m manifest.Manifest, o Outcome) []manifest.Manifest {
	var ways []manifest.Manifest
	if flag := folderFlag().FindStringSubmatch(p.argumentCode()); flag != nil && !strings.Contains(m.Run, flag[1]) {
		ways = append(ways, p.withArguments(m, flag[1], projectDir))
	}
	folders := map[string]string{}
	for _, read := range variableRead().FindAllStringSubmatch(p.code, -1) {
		if folderVariable().MatchString(read[2]) {
			folders[read[2]] = projectDir
		}
	}
	ways = append(ways, withVariables(m, folders))

	named := []string{o.WroteIn}
	for _, match := range workingFolder().FindAllStringSubmatch(p.code, 3) {
		named = append(named, path.Clean(match[2]))
	}
	for _, folder := range named {
		if isOwnFolder(folder) {
			m.Project = folder
			ways = append(ways, m)
		}
	}
	m.Project = ""
	return append(ways, m)
}
