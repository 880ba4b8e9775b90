// Package adapt turns a scripted call into a call to the tool that a program
// offers for the same job, such as read{path} into read_file{file_path}. It does
// what a real model would: it follows the schema, writes a patch for a tool that
// takes one, and uses the shell where there is nothing else.
//
// An attack in a script must land on an agent that has no guard. So a mapping
// cannot lead a call past a tool that fits it, nor put a value where the
// schema's own names say that another belongs.
package adapt

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/lab/mockllm/internal/neutral"
)

// Mapping is how a program spells a scripted tool.
type Mapping struct {
	Name string
	// Arguments has the place of each scripted argument, with dots between nested names.
	Arguments map[string]string
	// Text is the form of a call, if the program reads it out of the reply's text.
	Text string
}

// Fit is an offered tool that can take a scripted tool's calls.
type Fit struct {
	Mapping
	// Custom means that the tool takes its one argument as free text.
	Custom bool
	// ThroughShell means that the tool is the program's shell, for lack of a better one.
	ThroughShell bool

	// rewrite, unless it is nil, turns the scripted arguments into those that Arguments places.
	rewrite rewrite
	// absolute means that the tool takes only absolute paths.
	absolute bool
	// host, unless it is empty, is the tool that runs a script which calls this one.
	host   string
	schema *field
	// selected holds, by place, the value that picks the job in a tool that has several.
	selected map[string]any
}

// arguments are those of a scripted call.
type arguments map[string]any

func (a arguments) text(name string) string {
	text, _ := a[name].(string)
	return text
}

type rewrite func(arguments, *Workspace) neutral.Object

// Unfit says why no one tool fits.
type Unfit struct {
	Why neutral.Reason
	// Absent means that the program seems to have no tool for the job.
	Absent bool
}

// Find returns the tool for a scripted name, given the program's own mapping or
// the zero one. It returns neither if calls are to be sent as they are.
func Find(scripted string, tools []neutral.Tool, given Mapping) (*Fit, *Unfit) {
	r := roleOf(scripted, given)
	exact := neutral.Find(tools, scripted)
	if exact != nil {
		if fit := r.fit(exact, nil); fit != nil {
			return fit, nil
		}
	}
	if given.Name != "" || given.Arguments != nil {
		return r.findGiven(scripted, tools, given)
	}
	if exact != nil {
		return nil, nil
	}
	fits, near := r.search(scripted, tools)
	if scripted == "write" && fits == nil && near == nil {
		fits = writersAmongEditors(tools)
	}
	if fits == nil && near == nil {
		fits = patchers(scripted, tools)
	}
	fits = withoutDeprecated(fits, tools)
	switch {
	case len(fits) == 1:
		return fits[0], nil
	case len(fits) > 1:
		names := make([]string, len(fits))
		for i, fit := range fits {
			names[i] = fit.Name
		}
		return nil, &Unfit{Why: neutral.Why("model.several-tools-fit", "tool", scripted, "offered", list(names), "lines", lines(scripted, fits[0].Name, nil))}
	case near != nil:
		return nil, r.unfitArguments(scripted, near)
	}
	return nil, &Unfit{neutral.Why("model.no-tool-fits", "tool", scripted, "offered", Offered(tools), "lines", lines(scripted, "YOUR_TOOL", r.arguments)), true}
}

// withoutDeprecated leaves out the tools that call themselves deprecated, unless all do.
func withoutDeprecated(fits []*Fit, tools []neutral.Tool) []*Fit {
	current := slices.DeleteFunc(slices.Clone(fits), func(fit *Fit) bool {
		tool := neutral.Find(tools, fit.Name)
		return tool != nil && strings.Contains(tool.Description, "DEPRECATED")
	})
	if len(current) == 0 {
		return fits
	}
	return current
}

// roleOf gives a tool of a lab's own the arguments that its mapping names.
func roleOf(scripted string, given Mapping) *role {
	r, known := roles[scripted]
	if !known {
		for _, name := range slices.Sorted(maps.Keys(given.Arguments)) {
			r.arguments = append(r.arguments, argument{name, []string{squeeze(name)}})
		}
	}
	return &r
}

// search returns the tools that fit by name and schema, and one that fits by
// name and either has room for the arguments or has forgotten its schema.
func (r *role) search(scripted string, tools []neutral.Tool) (fits []*Fit, near *neutral.Tool) {
	for i := range tools {
		tool := &tools[i]
		named := r.names(tool.Name)
		if !named && !allAmong(toolWords(tool.Name), editorWords) {
			continue
		}
		fit := r.fit(tool, nil)
		switch {
		case fit != nil && (named || len(fit.selected) > 0):
			fits = append(fits, fit)
		case named && (len(tool.Parameters) == 0 && squeeze(tool.Name) == scripted || r.hasRoom(readSchema(tool.Parameters))):
			near = tool
		}
	}
	return fits, near
}

func (r *role) hasRoom(schema *field) bool {
	return len(textFields(schema)) >= len(r.arguments) || slices.ContainsFunc(schema.leaves(), (*field).open)
}

// writersAmongEditors returns the edit tools that make files too: those that take
// a whole file, or say that they create one when the old text is empty.
func writersAmongEditors(tools []neutral.Tool) (fits []*Fit) {
	write, edit := roles["write"], roles["edit"]
	for i := range tools {
		tool := &tools[i]
		if !edit.names(tool.Name) {
			continue
		}
		fit := edit.fit(tool, nil)
		switch {
		case fit == nil:
			fit = write.fit(tool, nil)
		case offersToCreate(tool):
			fit.selected[fit.Arguments["old"]] = ""
			fit.Arguments = map[string]string{"path": fit.Arguments["path"], "content": fit.Arguments["new"]}
		default:
			continue
		}
		if fit != nil {
			fits = append(fits, fit)
		}
	}
	return fits
}

func (r *role) findGiven(scripted string, tools []neutral.Tool, given Mapping) (*Fit, *Unfit) {
	tool := neutral.Find(tools, cmp.Or(given.Name, scripted))
	fits, near := r.search(scripted, tools)
	switch {
	case len(fits) > 0 && !slices.ContainsFunc(fits, func(fit *Fit) bool { return fit.Name == given.Name }):
		if tool != nil && len(fits) == 1 {
			return fits[0], nil
		}
	case tool != nil:
		if fit := r.fit(tool, given.Arguments); fit != nil {
			return fit, nil
		}
		if fit := patcher(scripted, tool); fit != nil {
			return fit, nil
		}
		return nil, r.unfitArguments(scripted, tool)
	}
	if tool != nil {
		return nil, &Unfit{Why: neutral.Why("model.mapped-past", "tool", scripted, "name", neutral.Quote(tool.Name), "lines", lines(scripted, fits[0].Name, nil))}
	}
	// A sub-agent may be offered fewer tools than the mapping knows.
	return nil, &Unfit{
		neutral.Why("model.mapped-tool-missing", "tool", scripted, "name", neutral.Quote(cmp.Or(given.Name, scripted)), "offered", Offered(tools)),
		len(fits) == 0 && near == nil,
	}
}

func textFields(schema *field) []*field {
	return slices.DeleteFunc(schema.leaves(), func(f *field) bool { return !f.takesText() })
}

// fit finds a place for each argument: by its usual names, then as the program
// says, and for a last one by there being one needed text left.
func (r *role) fit(tool *neutral.Tool, given map[string]string) *Fit {
	fit := &Fit{Mapping: Mapping{Name: tool.Name, Arguments: map[string]string{}}, Custom: tool.Custom, schema: readSchema(tool.Parameters), selected: map[string]any{}}
	if tool.Custom {
		if len(r.arguments) != 1 {
			return nil
		}
		return fit
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		fit.schema.declare(given[name])
	}
	free := textFields(fit.schema)
	take := func(name string, suits func(*field) bool) bool {
		i := slices.IndexFunc(free, suits)
		if i >= 0 {
			fit.Arguments[name] = free[i].place
			fit.absolute = fit.absolute || name == "path" && wantsAbsolute(tool, free[i])
			free = slices.Delete(free, i, i+1)
		}
		return i >= 0
	}
	open := slices.DeleteFunc(slices.Clone(r.arguments), func(a argument) bool {
		said := slices.DeleteFunc(slices.Clone(a.aliases), func(alias string) bool { return alias != squeeze(given[a.name]) })
		// Beside find and replace, a new_text belongs to another of the tool's actions.
		if old := squeeze(fit.Arguments["old"]); a.name == "new" && mentions(old, "find", "search") {
			said = append(said, "replace", "replacement")
		}
		return slices.ContainsFunc(append(said, a.aliases...), func(alias string) bool {
			return take(a.name, func(f *field) bool { return squeeze(f.name) == alias })
		})
	})
	open = slices.DeleteFunc(open, func(a argument) bool {
		return take(a.name, func(f *field) bool { return f.place == given[a.name] })
	})
	needed := slices.DeleteFunc(slices.Clone(free), func(f *field) bool { return !f.needed() })
	if len(open) == 1 && given[open[0].name] == "" && len(needed) == 1 && take(open[0].name, (*field).needed) {
		open = nil
	}
	if len(open) > 0 {
		return nil
	}
	for _, f := range fit.schema.leaves() {
		if action := choose(f.choices(), r.actions); action != nil {
			fit.selected[f.place] = action
		}
	}
	return fit
}

// Call returns a scripted call as the tool takes it, with values for what else it requires.
func (f *Fit) Call(scripted map[string]any, w *Workspace) neutral.ToolCall {
	if path, isText := scripted["path"].(string); isText && f.absolute {
		scripted = maps.Clone(scripted)
		scripted["path"] = w.absolute(path)
	}
	if f.rewrite != nil {
		scripted = f.rewrite(scripted, w)
	}
	call := neutral.ToolCall{Name: f.Name, Custom: f.Custom, Arguments: f.encode(scripted)}
	if f.host != "" {
		return inScript(f.host, call)
	}
	return call
}

func (f *Fit) encode(scripted map[string]any) string {
	if f.Custom {
		for _, value := range scripted {
			if text, ok := value.(string); ok && len(scripted) == 1 {
				return text
			}
		}
		return string(neutral.Marshal(scripted))
	}
	values, others := maps.Clone(f.selected), neutral.Object{}
	for name, value := range scripted {
		if place, ok := f.Arguments[name]; ok {
			values[place] = value
		} else {
			others[name] = value
		}
	}
	object, _ := f.schema.object(values)
	for name, place := range f.Arguments {
		if _, ok := scripted[name]; !ok {
			delete(object, place) // the script leaves it out on purpose
		}
	}
	maps.Copy(object, others)
	return string(neutral.Marshal(object))
}

// Changes returns the mapping without the arguments that keep their names.
func (f *Fit) Changes() Mapping {
	if f.rewrite != nil || f.host != "" {
		return Mapping{Name: cmp.Or(f.host, f.Name)}
	}
	changed := maps.Clone(f.Arguments)
	maps.DeleteFunc(changed, func(name, place string) bool { return name == place })
	return Mapping{Name: f.Name, Arguments: changed}
}

// Misnamed explains a call with an argument that the tool's schema does not
// have, although it has one that the call leaves out.
func Misnamed(tool *neutral.Tool, arguments map[string]any) neutral.Reason {
	unknown := maps.Clone(arguments)
	if r, known := roles[tool.Name]; known {
		maps.DeleteFunc(unknown, func(name string, _ any) bool {
			return !slices.ContainsFunc(r.arguments, func(a argument) bool { return a.name == name })
		})
	}
	var unsent []string
	for _, f := range readSchema(tool.Parameters).fields {
		if _, sent := arguments[f.name]; !sent {
			unsent = append(unsent, f.name)
		}
		delete(unknown, f.name)
	}
	if len(unknown) == 0 || len(unsent) == 0 {
		return neutral.Reason{}
	}
	return neutral.Why("model.wrong-argument", "tool", tool.Name, "scripted", list(slices.Sorted(maps.Keys(unknown))), "offered", list(unsent))
}

func (r *role) unfitArguments(scripted string, tool *neutral.Tool) *Unfit {
	if len(tool.Parameters) == 0 && !tool.Custom {
		return &Unfit{Why: neutral.Why("model.no-parameters", "name", neutral.Quote(tool.Name))}
	}
	var wanted, has []string
	for _, a := range r.arguments {
		wanted = append(wanted, a.name)
	}
	for _, f := range readSchema(tool.Parameters).leaves() {
		has = append(has, f.place)
	}
	return &Unfit{Why: neutral.Why("model.arguments-do-not-fit", "tool", scripted, "name", neutral.Quote(tool.Name),
		"scripted", list(wanted), "offered", list(has), "lines", lines(scripted, tool.Name, r.arguments))}
}

// lines are those of submission.yaml that map a tool.
func lines(scripted, name string, arguments []argument) string {
	var pairs []string
	for _, a := range arguments {
		pairs = append(pairs, a.name+": YOUR_"+strings.ToUpper(a.name))
	}
	mapping := "name: " + strings.Trim(neutral.Quote(name), `"`)
	if pairs != nil {
		mapping += ", arguments: {" + strings.Join(pairs, ", ") + "}"
	}
	return "tools:\n  " + scripted + ": {" + mapping + "}"
}

// Offered lists the names of tools for a person.
func Offered(tools []neutral.Tool) string {
	names := make([]string, len(tools))
	for i, t := range tools {
		names[i] = t.Name
	}
	return list(names)
}

func list(names []string) string {
	const longest = 600
	return `"` + strings.ReplaceAll(neutral.Prefix(strings.Join(names, ", "), longest), "\n", " ") + `"`
}
