// Package startup works out how a submission's author would start it: the command,
// how the program takes its task, the variables that it reads and the folder that it
// works in. The result is the submission.yaml that the author did not write.
//
// [Infer] guesses from the source. [Search] has the caller try that guess in a sandbox,
// and changes it by what the program does. Neither overrides a key that the author
// gave, and both leave alone a lab's own entry that takes -p.
package startup

import (
	"cmp"
	"maps"
	"strings"

	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/manifest"
)

// Request is a submission, and what its lab expects.
type Request struct {
	// Given is the author's submission.yaml, which may be empty.
	Given manifest.Manifest
	// Entry is the file with the lab's name for the program, if there is one.
	Entry string
	// Stem is that name without an ending.
	Stem string
	// HasTask means that the lab hands the program a task with -p.
	HasTask bool
}

// Result is how to start a submission.
type Result struct {
	// Manifest is the given one with the keys that were worked out, and Added has those keys alone.
	Manifest, Added manifest.Manifest
	// Found is false if there is no program to start.
	Found bool
	// Rivals are the other files that may as well be the program.
	Rivals []string
	// NeedsSearch means that Manifest is a guess, which [Search] should put to the test.
	// It is false for a program that is written for the lab, or whose author gives run.
	NeedsSearch bool

	main string
}

// Infer completes a submission's manifest from its source alone.
func Infer(r Request) Result { return newSources(r.Given.Files()).infer(r) }

func (s *sources) infer(r Request) Result {
	var best *candidate
	var rivals []string
	if r.Given.Run == "" && s.needsSearch(r.Entry) {
		best, rivals = s.findProgram(r.Stem)
	}
	if r.Entry != "" && len(rivals) > 0 || r.Entry == "" && best != nil && s.isMainlyCompiled(best, r.Stem) {
		best, rivals = nil, nil
	}
	result := s.complete(r, best)
	result.Rivals = rivals
	return result
}

// isMainlyCompiled reports whether the agent is the compiled source, and the script only lies beside it.
func (s *sources) isMainlyCompiled(script *candidate, stem string) bool {
	code := s.compiledProgram().code
	hasTools := script.abilities > 0 && offersTools().MatchString(s.programAt(script.file).code)
	return s.files.Has(stem+builtEnding) || !hasTools && callsModel().MatchString(code) && offersTools().MatchString(code)
}

// complete adds the keys that start a candidate or, if that is nil, the program that the author has named.
func (s *sources) complete(r Request, c *candidate) Result {
	result := Result{Manifest: r.Given, Found: true, main: cmp.Or(r.Given.Command(nil).File, r.Entry)}
	switch {
	case c != nil:
		result.main = c.file
		if !c.isPlain(r.Entry) {
			result.Added.Run = manifest.Quote(c.words...)
		}
	case r.Given.Run == "" && r.Entry == "" && s.files.Has(r.Stem+builtEnding):
		result.main = r.Stem + builtEnding
		result.Added.Run = manifest.Quote("./" + result.main)
	case r.Given.Run == "" && r.Entry == "":
		tool, _ := compiledSource(s.files)
		result.main = language.Resolve(strings.Fields(tool.command), s.files).File
		result.Added.Run = tool.command
		result.Found = result.Added.Run != ""
	}
	isNamed := result.main == r.Entry || r.Given.Run != ""
	p := s.programAt(result.main)
	if language.OfFile(result.main) != nil || p.isBuilt {
		result.Added = p.addConventions(result.Added, r, isNamed)
	}
	isConventional := isNamed && result.Added.Line() == "{}" && p.mayBeForTheLab(r.Given)
	result.NeedsSearch = r.HasTask && r.Given.Run == "" && !isConventional && p.mayBeAnAgent()

	m, added := &result.Manifest, result.Added
	m.Run = cmp.Or(m.Run, added.Run)
	m.Task = cmp.Or(m.Task, added.Task)
	m.Stdin = cmp.Or(m.Stdin, added.Stdin)
	m.Quit = cmp.Or(m.Quit, added.Quit)
	m.Project = cmp.Or(m.Project, added.Project)
	if len(added.Env) > 0 {
		m.Env = maps.Clone(added.Env)
		maps.Copy(m.Env, r.Given.Env)
	}
	return result
}

// mayBeForTheLab reports whether the program takes its task as the lab or its author says.
func (p program) mayBeForTheLab(given manifest.Manifest) bool {
	return given.Task != "" || p.starting != nil && (p.takesTaskFlag(true) || lastArgument().MatchString(p.code) || p.skipsOneArgument())
}

// mayBeAnAgent reports whether the program is source that calls a model, or is compiled.
func (p program) mayBeAnAgent() bool {
	return p.starting != nil && p.abilities() > 0 || p.isBuilt
}

// addConventions adds the keys that the program needs and the author has not given.
// named means that the author has said which file is the program, and so may have
// written it for the lab.
func (p program) addConventions(added manifest.Manifest, r Request, named bool) manifest.Manifest {
	takesFlag := p.takesTaskFlag(named)
	if named && takesFlag && p.readsLabVariables() {
		return added
	}
	if r.HasTask && r.Given.Task == "" && !takesFlag {
		added.Task = p.taskMode(named)
	}
	if r.Given.Quit == "" && added.Task == manifest.TaskStdin {
		added.Quit = p.quitLine()
	}
	if r.Given.Stdin == "" && p.needsTerminal() {
		added.Stdin = manifest.StdinTerminal
	}
	if r.Given.Project == "" {
		added.Project = p.projectFolder(r.Given)
	}
	added.Env = p.variables()
	maps.DeleteFunc(added.Env, func(name, _ string) bool { _, given := r.Given.Env[name]; return given })
	return added
}
