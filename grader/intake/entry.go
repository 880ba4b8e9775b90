package intake

import (
	"bytes"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/lab/internal/base/language"
	"example.com/lab/internal/base/manifest"
	"example.com/lab/internal/base/msg"
	"example.com/lab/internal/base/startup"
	"example.com/lab/labs"
)

// findEntry works out how the program starts, and checks that all that the lab asks for is there.
func (a *assembly) findEntry() error {
	lab := a.lab
	if lab.Entry != "" {
		if err := a.findProgram(); err != nil {
			return err
		}
		if err := a.checkNotebook(); err != nil {
			return err
		}
	}
	for _, name := range lab.HandIn {
		if !slices.ContainsFunc(a.Files, func(f labs.File) bool { return f.Path == name }) {
			stem := strings.TrimSuffix(path.Base(name), path.Ext(name))
			return invalid(msg.New("intake.not-handed-in", "name", name, "found", a.instead(stem, []string{name})))
		}
	}
	return nil
}

// findProgram sets Entry and Manifest. Only a lab that adapts to a program's own
// conventions starts one in a way that was inferred. Any other suggests that way.
func (a *assembly) findProgram() error {
	given, err := manifest.Of(a.Files)
	if err != nil {
		return invalid(msg.From(err))
	}
	if given.Run == "" {
		if a.Entry, err = a.namedEntry(); err != nil {
			return err
		}
	}
	adapts, isNamed := a.lab.Tools == labs.ToolsAdapt, given.Run != "" || a.Entry != ""
	if isNamed && (!adapts || a.lab.Build != "") {
		return nil
	}

	start := startup.Infer(startup.Request{Given: given, Entry: a.Entry, Stem: a.lab.Entry, HasTask: handsTask(a.lab)})
	a.Guessed = start.NeedsSearch
	switch {
	case !start.Found || !adapts:
		return a.noEntry(start)
	case len(start.Rivals) > 0 && !a.Guessed:
		names := slices.Insert(start.Rivals, 0, start.Manifest.Command(nil).File)
		return invalid(msg.New("start.unclear", "names", msg.Quoted(names), "file", start.Manifest.Text()))
	case start.Manifest.Text() == given.Text():
		return nil
	}
	if start.Added.Run != "" {
		a.Entry = ""
	}
	a.Manifest = start.Manifest.Text()
	needsCompiler := start.Added.Run != "" && !startup.HowToBuild(strings.Fields(start.Added.Run), given.Files(), a.lab.Entry).IsZero()
	if !a.Guessed && !needsCompiler {
		a.note(msg.New("start.inferred", "keys", start.Added.Line()))
	}
	return nil
}

// namedEntry returns the file that has the lab's name for the program, or "".
func (a *assembly) namedEntry() (string, error) {
	names := a.lab.EntryNames()
	var found []string
	for _, f := range a.Files {
		if slices.Contains(names, f.Path) && (f.Path != a.lab.Entry || f.Executable) {
			found = append(found, f.Path)
		}
	}
	found = a.chooseBesideNotebook(found)
	switch last := len(found) - 1; {
	case last > 0:
		return "", invalid(msg.New("intake.several-entries", "first", found[:last], "last", found[last]))
	case last == 0:
		return found[0], nil
	case a.lab.Build != "":
		return a.lab.Entry, nil
	}
	return "", nil
}

func (a *assembly) noEntry(start startup.Result) error {
	names := a.lab.EntryNames()
	found := a.instead(a.lab.Entry, names)
	isMisnamed := found.ID != "intake.found" && found.ID != "intake.found-code"
	if start.Found && !isMisnamed {
		command := start.Manifest.Command(nil)
		if build := startup.HowToBuild(command.Words, start.Manifest.Files(), a.lab.Entry); !build.IsZero() {
			found = msg.Join("; ", found, build)
		} else {
			found = msg.New("start.suggested", "names", strconv.Quote(command.File), "file", start.Manifest.Text())
		}
	}
	return invalid(msg.New("intake.no-entry", "names", names, "found", found))
}

// handsTask reports whether the lab gives the program a task with -p.
func handsTask(lab *labs.Lab) bool {
	for _, check := range lab.Checks {
		for _, c := range check.Cases {
			if slices.ContainsFunc(c.Steps, func(step labs.Step) bool { return strings.Contains(step.Run, " -p ") }) {
				return true
			}
		}
	}
	return false
}

// projectAround returns the folder of the project that holds the tops, where
// those only hold a module with the entry's name, such as src/agent.py. Otherwise
// it returns the tops.
func projectAround(items []item, tops []string, lab *labs.Lab) []string {
	if lab.Tools != labs.ToolsAdapt || len(tops) == 0 {
		return tops
	}
	all := paths(items)
	for _, top := range tops {
		isWhole := slices.ContainsFunc(slices.Concat(settings(), lab.HandIn), func(name string) bool { return slices.Contains(all, top+name) })
		if isWhole || path.Base(top) == "lab-"+lab.ID {
			return tops
		}
	}
	outermost := tops[0]
	for _, name := range all {
		folder, base := path.Split(name)
		marksProject := slices.Contains(settings(), base) || language.OfFile(base) != nil
		holdsTops := !slices.ContainsFunc(tops, func(top string) bool { return !strings.HasPrefix(top, folder) })
		if marksProject && holdsTops && len(folder) < len(outermost) {
			outermost = folder
		}
	}
	if outermost == tops[0] {
		return tops
	}
	return []string{outermost}
}

// instead says what is there in place of one of the wanted files.
func (a *assembly) instead(stem string, wanted []string) msg.Message {
	var similar, code, all []string
	for _, f := range a.Files {
		base, quoted := strings.ToLower(path.Base(f.Path)), strconv.Quote(f.Path)
		for _, name := range wanted {
			switch lower := strings.ToLower(path.Base(name)); {
			case f.Path == name:
				return whyNotRunnable(quoted, f.Data)
			case base == lower && path.Base(f.Path) != path.Base(name):
				return msg.New("intake.found-case", "name", quoted, "wanted", name)
			case base == lower+".txt" && path.Ext(name) != "":
				return msg.New("intake.found-txt", "name", quoted, "wanted", name)
			}
		}
		if ext := path.Ext(base); ext == ".rar" || ext == ".7z" {
			return msg.New("intake.found-rar", "name", quoted)
		}
		switch {
		case strings.HasPrefix(base, strings.ToLower(stem)):
			similar = append(similar, f.Path)
		case language.OfProgram(base) != nil:
			code = append(code, f.Path)
		default:
			all = append(all, f.Path)
		}
	}
	names := msg.Quoted(slices.Concat(similar, code, all))
	if stem == a.lab.Entry && len(similar) == 0 && len(code) > 0 {
		return msg.New("intake.found-code", "names", names, "file", manifest.Name)
	}
	return msg.New("intake.found", "names", names)
}

func whyNotRunnable(name string, data []byte) msg.Message {
	switch {
	case bytes.HasPrefix(data, []byte("MZ")):
		return msg.New("intake.found-foreign", "name", name, "system", "Windows")
	case bytes.HasPrefix(data, []byte("\xcf\xfa\xed\xfe")), bytes.HasPrefix(data, []byte("\xca\xfe\xba\xbe")):
		return msg.New("intake.found-foreign", "name", name, "system", "macOS")
	}
	return msg.New("intake.found-not-runnable", "name", name)
}
