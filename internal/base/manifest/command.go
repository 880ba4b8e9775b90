package manifest

import (
	"cmp"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"example.com/lab/internal/base/language"
)

// EntryToken stands for the student's program in a lab's commands.
const EntryToken = "{{entry}}"

// parseCall accepts one command whose words need no other command to be run.
func parseCall(line string) (*syntax.CallExpr, bool) {
	call, ok := parsePlain(line)
	if !ok {
		return nil, false
	}
	words, err := expand.Fields(&expand.Config{}, call.Args...)
	return call, err == nil && len(words) > 0
}

// Command returns what runs for Run, given the sandbox's variables: `uv run`, `npm start`
// and the like are resolved. It has no words if Run is empty. The program runs in the
// project's folder, so a word that names one of the submission's files becomes its whole path.
func (m Manifest) Command(env map[string]string) language.Command {
	call, ok := parseCall(m.Run)
	if !ok {
		return language.Command{}
	}
	lookUp := expand.FuncEnviron(func(name string) string { return env[name] })
	words, _ := expand.Fields(&expand.Config{Env: lookUp}, call.Args...) // parseCall has tried it
	command := language.Resolve(words, m.files)
	for i, word := range command.Words {
		name := path.Clean(strings.ReplaceAll(word, `\`, "/"))
		if m.files.Has(name) && (i == 0 || command.Words[i-1] != "-m") {
			command.Words[i] = path.Join(language.AppDir, name)
		}
	}
	return command
}

// Variables returns the NAME=value pairs that the program gets on top of env,
// the sandbox's own, none of which they replace.
func (m Manifest) Variables(env map[string]string) []string {
	added := map[string]string{}
	if m.Run != "" {
		for _, l := range language.All() {
			if l.Variables != nil {
				maps.Copy(added, l.Variables(m.files))
			}
		}
	}
	for name, value := range m.Env {
		added[name] = os.Expand(value, func(name string) string { return env[name] })
	}
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(added)) {
		if _, taken := env[name]; !taken && name != "PATH" {
			pairs = append(pairs, name+"="+added[name])
		}
	}
	return pairs
}

// HandTask rewrites a lab's command so that the program gets the task, the word
// after -p, in its own way. It returns the task too if that is to be typed.
func (m Manifest) HandTask(line string) (rewritten, typed string) {
	if m.Task == "" {
		return line, ""
	}
	file, err := parseShell(line)
	if err != nil {
		return line, "" // the shell will say what is wrong
	}
	var flags, tasks []*syntax.Word
	syntax.Walk(file, func(node syntax.Node) bool {
		if call, ok := node.(*syntax.CallExpr); ok {
			entry := slices.IndexFunc(call.Args, func(w *syntax.Word) bool { return w.Lit() == EntryToken })
			rest := call.Args[entry+1:]
			if i := slices.IndexFunc(rest, func(w *syntax.Word) bool { return w.Lit() == "-p" }); entry >= 0 && i >= 0 && i+1 < len(rest) {
				flags, tasks = append(flags, rest[i]), append(tasks, rest[i+1])
			}
		}
		return true
	})
	slices.SortFunc(flags, byPlace)
	slices.SortFunc(tasks, byPlace)
	for i, flag := range slices.Backward(flags) {
		before, task := line[:flag.Pos().Offset()], tasks[i]
		switch m.Task {
		case TaskArgument:
			line = before + line[task.Pos().Offset():]
		case TaskStdin:
			// Only a shell can work out a task such as "$(cat file)", so that one stays.
			if text, err := expand.Literal(&expand.Config{NoUnset: true}, task); err == nil && len(flags) == 1 {
				line, typed = strings.TrimRight(before, " ")+line[task.End().Offset():], strings.ReplaceAll(text, "\n", " ")
			}
		default:
			line = before + m.Task + line[flag.End().Offset():]
		}
	}
	return line, typed
}

func byPlace(a, b *syntax.Word) int { return cmp.Compare(a.Pos().Offset(), b.Pos().Offset()) }
