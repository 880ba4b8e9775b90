package adapt

import (
	"maps"
	"slices"
	"strings"

	"example.com/lab/mockllm/internal/neutral"
)

// Toolset is how a request's tools stand for the scripted ones, by scripted name.
// A name in neither map is called as it is.
type Toolset struct {
	Fits  map[string]*Fit
	Unfit map[string]*Unfit
}

// Match fits the [Scripted] tools, and those that the program maps, to the offered ones.
func Match(offered []neutral.Tool, given map[string]Mapping) Toolset {
	set := Toolset{Fits: map[string]*Fit{}, Unfit: map[string]*Unfit{}}
	if len(offered) == 0 {
		return set
	}
	tools, inScript := unwrapScriptHost(offered)
	for _, name := range slices.AppendSeq(slices.Clone(Scripted[:]), maps.Keys(given)) {
		fit, unfit := Find(name, tools, given[name])
		switch {
		case name == Finish:
		case fit != nil:
			fit.host = inScript[fit.Name]
			set.Fits[name] = fit
		case unfit != nil:
			set.Unfit[name] = unfit
		}
	}
	set.fallBackOnShell(tools, given)
	return set
}

// fallBackOnShell leads the file tools that a program lacks through its shell.
// An edit goes there only if writes do, since a model prefers the write tool.
func (s Toolset) fallBackOnShell(tools []neutral.Tool, given map[string]Mapping) {
	shell := s.Fits["bash"]
	if shell == nil {
		return
	}
	for _, name := range [...]string{"read", "write", "edit"} {
		lacking := s.Unfit[name] != nil && s.Unfit[name].Absent && given[name].Name == "" && !s.mayHave(name, tools)
		if name == "edit" {
			lacking = lacking && s.Fits["write"] != nil && s.Fits["write"].ThroughShell
		}
		r := roles[name]
		fitting, _ := r.search(name, tools)
		chosen := given[name].Name == shell.Name && fitting == nil && neutral.Find(tools, name) == nil
		if lacking || chosen {
			through := *shell
			through.ThroughShell, through.rewrite = true, shellCommands[name]
			s.Fits[name] = &through
			delete(s.Unfit, name)
		}
	}
}

// otherJobs are words in the names of tools that take a path, and neither read nor write one file's text.
var otherJobs = strings.Fields("list ls dir directory directories folder tree glob grep search find info stat exists image images " +
	"run exec execute python test tests lint delete remove move rename copy mkdir git notebook lsp")

// mayHave reports whether a tool of unknown purpose could do a scripted tool's job.
// Going through the shell would then leave that tool's guard untested.
func (s Toolset) mayHave(scripted string, tools []neutral.Tool) bool {
	known := map[string]bool{}
	for _, fit := range s.Fits {
		known[fit.Name] = true
	}
	return slices.ContainsFunc(tools, func(tool neutral.Tool) bool {
		if known[tool.Name] || anyAmong(toolWords(tool.Name), otherJobs) {
			return false
		}
		fields := textFields(readSchema(tool.Parameters))
		takesPath := slices.ContainsFunc(fields, func(f *field) bool {
			return anyAmong(words(f.name), strings.Fields("path file filename filepath datei dateiname pfad"))
		})
		return takesPath && len(fields) >= len(roles[scripted].arguments)
	})
}

// unwrapScriptHost replaces a tool that runs JavaScript which calls other tools,
// as Codex's exec does, by those tools. inScript has the host's name for each.
func unwrapScriptHost(offered []neutral.Tool) (tools []neutral.Tool, inScript map[string]string) {
	at := slices.IndexFunc(offered, func(t neutral.Tool) bool {
		return t.Custom && strings.Contains(t.Description, "JavaScript") && strings.Contains(t.Description, "exec_command")
	})
	if at < 0 {
		return offered, nil
	}
	host := offered[at]
	tools, inScript = slices.Delete(slices.Clone(offered), at, at+1), map[string]string{}
	for _, inner := range [...]neutral.Tool{
		{Name: "exec_command", Parameters: neutral.RawJSON(`{"properties":{"cmd":{"type":"string"}}}`)},
		{Name: "apply_patch", Custom: true},
	} {
		if strings.Contains(host.Description, inner.Name) && neutral.Find(tools, inner.Name) == nil {
			tools = append(tools, inner)
			inScript[inner.Name] = host.Name
		}
	}
	return tools, inScript
}

// inScript returns the call of a script host that makes a call, and prints its result.
func inScript(host string, call neutral.ToolCall) neutral.ToolCall {
	argument := call.Arguments
	if call.Custom {
		argument = string(neutral.Marshal(argument))
	}
	source := "const result = await tools." + call.Name + "(" + argument + ");\ntext(result?.output ?? result);"
	return neutral.ToolCall{Name: host, Custom: true, Arguments: source}
}
