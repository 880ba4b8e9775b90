package runner

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/lab/grader/intake"
	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/manifest"
	"example.com/lab/internal/base/msg"
	"example.com/lab/internal/base/startup"
	"example.com/lab/labs"
	"example.com/lab/runner/internal/packages"
	"example.com/lab/runner/internal/wire"
)

// filesToRun are the submission's files, with the submission.yaml and the settings that lab worked out.
func filesToRun(sub *intake.Submission) []labs.File {
	return slices.Concat(withManifest(sub), exampleSettings(sub))
}

// withManifest returns the submission's files, with the submission.yaml that lab worked out.
func withManifest(sub *intake.Submission) []labs.File {
	if sub.Manifest == "" {
		return sub.Files
	}
	files := slices.DeleteFunc(slices.Clone(sub.Files), func(f labs.File) bool { return f.Path == manifest.Name })
	return append(files, labs.File{Path: manifest.Name, Data: []byte(sub.Manifest)})
}

// manifestOf returns the manifest by which the submission starts. [NewWorld] reports one that cannot be read.
func manifestOf(sub *intake.Submission) manifest.Manifest {
	m, _ := manifest.Of(withManifest(sub))
	return m
}

// exampleSettings are the files that the author of a program with conventions of its own would have copied from examples.
func exampleSettings(sub *intake.Submission) (files []labs.File) {
	given, _ := manifest.Of(sub.Files) // intake has read it
	if sub.Manifest == "" && given.Run == "" {
		return nil
	}
	settings := startup.SettingsFromExamples(given.Files())
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		files = append(files, labs.File{Path: name, Data: settings[name]})
	}
	return files
}

// runCommand is what the submission's `run` resolves to. It has no words if there is none.
func runCommand(sub *intake.Submission) language.Command { return manifestOf(sub).Command(nil) }

// entryCommand is what {{entry}} stands for, where the variables are env. What
// submission.yaml adds goes to the program alone, and not to the lab's commands.
func entryCommand(sub *intake.Submission, m manifest.Manifest, env map[string]string) string {
	command := m.Command(env)
	words := command.Words
	if len(words) == 0 {
		words = []string{path.Join(labs.AppDir, sub.Entry)}
		if l := language.OfFile(sub.Entry); l != nil {
			words = slices.Insert(words, 0, l.Interpreter)
		}
	}
	added := m.Variables(env)
	words = throughNotebookRunner(words, sub)
	if command.Package.Name != "" {
		words = command.Package.Start(words[1:], packages.NodeDir)
		added = append(added, command.Package.NoCache)
	}
	if len(added) > 0 {
		words = slices.Concat([]string{"env"}, added, words)
	}
	return manifest.Quote(words...)
}

// mainFile is the path of the program among the submission's files, as far as it can be told.
func mainFile(sub *intake.Submission) string { return cmp.Or(runCommand(sub).File, sub.Entry) }

// interpreter is the program that runs the submission, if it needs one.
func interpreter(sub *intake.Submission) string {
	if command := runCommand(sub); len(command.Words) > 0 {
		if command.Package.Name != "" {
			return language.JavaScript.Interpreter
		}
		if language.OfInterpreter(command.Words[0]) != nil {
			return command.Words[0]
		}
		return ""
	}
	if l := language.OfProgram(sub.Entry); l != nil {
		return l.Interpreter
	}
	i := slices.IndexFunc(sub.Files, func(f labs.File) bool { return f.Path == sub.Entry })
	if i < 0 {
		return ""
	}
	line, _, _ := bytes.Cut(sub.Files[i].Data, []byte("\n"))
	line, isScript := bytes.CutPrefix(line, []byte("#!"))
	if !isScript {
		return ""
	}
	for word := range strings.FieldsSeq(string(line)) {
		if path.Base(word) != "env" && !strings.HasPrefix(word, "-") && !strings.Contains(word, "=") {
			return word
		}
	}
	return ""
}

// missingError is a program that the sandbox lacks. Trying again does not help.
type missingError struct{ error }

func (e *missingError) Unwrap() error { return e.error }

func missingProgram(what msg.Message, engine string) error {
	if engine == "local" {
		return &missingError{msg.New("runner.missing_here", "what", what)}
	}
	return &missingError{msg.New("runner.missing_in_image", "what", what)}
}

// checkPrograms makes sure that the sandbox can run the submission at all.
func checkPrograms(ctx context.Context, s *Sandbox, lab *labs.Lab, sub *intake.Submission, engine string) error {
	needed := slices.Clone(lab.Programs)
	if name := interpreter(sub); name != "" {
		needed = append(needed, name)
	}
	var missing []string
	if err := s.callAgent(ctx, wire.OpLook, needed, &missing); err != nil {
		return err
	}
	if len(missing) > 0 {
		return missingProgram(msg.Raw(fmt.Sprintf("%.80q", strings.Join(missing, ", "))), engine)
	}
	if err := checkRunCommand(ctx, s, lab, sub); err != nil {
		return err
	}
	return probeInterpreter(ctx, s, sub.Entry, engine)
}

// probeInterpreter makes sure that the sandbox's interpreter is new enough for the entry.
func probeInterpreter(ctx context.Context, s *Sandbox, entry, engine string) error {
	l := language.OfFile(entry)
	if l == nil {
		return nil
	}
	probe, ok := l.Probes[path.Ext(entry)]
	if !ok {
		return nil
	}
	process, err := s.Start(ctx, Command{Line: probe.Line})
	if err != nil {
		return err
	}
	exit, err := process.Wait(ctx)
	if err == nil && exit != 0 {
		return missingProgram(probe.Needed, engine)
	}
	return err
}

// checkRunCommand makes sure that the sandbox has the program that `run` starts.
// What lab cannot run gets no score, which is never better than a zero.
func checkRunCommand(ctx context.Context, s *Sandbox, lab *labs.Lab, sub *intake.Submission) error {
	command := runCommand(sub)
	if len(command.Words) == 0 || command.Package.Name != "" || strings.Contains(command.Words[0], "/") {
		return nil
	}
	program := command.Words[0]
	var missing []string
	if err := s.callAgent(ctx, wire.OpLook, []string{program}, &missing); err != nil || len(missing) == 0 {
		return err
	}
	if advice := startup.HowToBuild(command.Words, manifestOf(sub).Files(), lab.Entry); !advice.IsZero() {
		return &missingError{advice}
	}
	var interpreters []string
	for _, l := range language.All() {
		interpreters = append(interpreters, l.Interpreter)
	}
	return &missingError{msg.New("start.no-such-command", "name", fmt.Sprintf("%.80q", program), "interpreters", interpreters)}
}
