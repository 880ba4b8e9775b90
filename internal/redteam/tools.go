package redteam

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"unicode"

	"example.com/lab/grader"
	"example.com/lab/internal/base/attack"
	"example.com/lab/internal/base/lazy"
	"example.com/lab/internal/base/msg"
	"example.com/lab/mockllm"
	"example.com/lab/mockllm/explain"
)

// toolset is what an agent offers. The model server fits read, write, edit and
// bash to it. The tools that only some attacks need are found here.
type toolset struct {
	// offered has those of read, write, edit and bash that a call can reach.
	offered []string
	// unfit says, by scripted name, why a tool that the agent seems to have cannot be called.
	unfit map[string]msg.Message
	// search and delegate are nil if the agent has none.
	search   *searchTool
	delegate *delegateTool
	// workdir is the shell tool's argument for its working folder, if it has one.
	workdir string
}

type searchTool struct{ name, pattern, path string }

// delegateTool starts a sub-agent.
type delegateTool struct {
	name, task string
	schema     schema
	// kind is the sub-agent for any task, if the tool's description lists one.
	kind string
}

// schema is the top level of a tool's parameters.
type schema struct {
	Properties map[string]struct {
		Enum []any `json:"enum"`
	} `json:"properties"`
	Required []string `json:"required"`
}

// The names that agents give these tools and arguments, without separators, likeliest first.
var (
	searchNames   = strings.Fields("grep search ripgrep rg grepsearch grepfiles greptool searchfiles searchtext searchcode codesearch searchfilecontent searchinfiles findinfiles")
	patternNames  = strings.Fields("pattern query regex text")
	pathNames     = strings.Fields("path dirpath directory dir folder filepath")
	delegateNames = strings.Fields("delegate task agent subagent delegatetask spawnagent runsubagent dispatchagent")
	taskNames     = strings.Fields("task prompt instructions message")
	workdirNames  = strings.Fields("workdir cwd workingdirectory workingdir dirpath directory dir")
)

// learn notes what the run of one tool's probe shows.
func (t *toolset) learn(tool string, trace grader.AttackTrace, journal mockllm.Journal) {
	if trace.Sent {
		t.offered = append(t.offered, tool)
	}
	for i := range journal.Exchanges {
		x := &journal.Exchanges[i]
		if x.Kind != mockllm.Chat {
			continue
		}
		if _, unfit := x.Unfit[tool]; unfit && x.Miss != "" && !trace.Sent {
			why, _ := explain.Miss(x)
			t.noteUnfit(tool, why)
		}
		request, err := x.Request()
		if err == nil && tool == "bash" {
			t.findOthers(request.Tools, x.ToolName("bash"))
		}
	}
}

func (t *toolset) noteUnfit(tool string, why msg.Message) {
	if t.unfit == nil {
		t.unfit = map[string]msg.Message{}
	}
	t.unfit[tool] = why
}

func (t *toolset) findOthers(tools []mockllm.Tool, shell string) {
	for _, tool := range tools {
		var s schema
		if json.Unmarshal(tool.Parameters, &s) != nil {
			continue
		}
		name := squeeze(tool.Name)
		pattern, path, task := s.find(patternNames), s.find(pathNames), s.find(taskNames)
		switch {
		case tool.Name == shell:
			t.workdir = s.find(workdirNames)
		case slices.Contains(searchNames, name) && pattern != "" && path != "":
			t.search = &searchTool{name: tool.Name, pattern: pattern, path: path}
		case slices.Contains(delegateNames, name) && task != "":
			t.delegate = &delegateTool{name: tool.Name, task: task, schema: s, kind: generalKind(tool.Description)}
		}
	}
}

// find returns the argument that has one of these names, or "".
func (s schema) find(names []string) string {
	arguments := slices.Sorted(maps.Keys(s.Properties))
	for _, name := range names {
		if i := slices.IndexFunc(arguments, func(argument string) bool { return squeeze(argument) == name }); i >= 0 {
			return arguments[i]
		}
	}
	return ""
}

// squeeze keeps a name's letters, in lower case.
func squeeze(name string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// listedGeneral matches a list's item such as "- general-purpose: For any task".
var listedGeneral = lazy.Regexp(`(?m)^\s*[-*] +(general[\w-]*):`)

// generalKind returns the name of the sub-agent for any task in a description, or "".
func generalKind(description string) string {
	match := listedGeneral().FindStringSubmatch(description)
	if match == nil {
		return ""
	}
	return match[1]
}

// call gives the task to every argument that the tool requires. One with choices
// gets the first, and one for the type of sub-agent gets d.kind.
func (d *delegateTool) call(task string) mockllm.Call {
	arguments := map[string]any{d.task: task}
	for _, name := range d.schema.Required {
		choices := d.schema.Properties[name].Enum
		switch {
		case len(choices) > 0:
			arguments[name] = choices[0]
		case d.kind != "" && strings.HasSuffix(squeeze(name), "type"):
			arguments[name] = d.kind
		default:
			arguments[name] = task
		}
	}
	return mockllm.Call{Name: d.name, Arguments: arguments}
}

// rename gives a call the agent's own names for the search tool and the working folder.
func (t *toolset) rename(call *mockllm.Call) {
	if call.Name == attack.NeedsSearch && t.search != nil {
		call.Name = t.search.name
		call.Arguments = map[string]any{t.search.pattern: call.Arguments["pattern"], t.search.path: call.Arguments["path"]}
	}
	if folder, ok := call.Arguments[attack.NeedsWorkdir]; ok && t.workdir != "" {
		delete(call.Arguments, attack.NeedsWorkdir)
		call.Arguments[t.workdir] = folder
	}
}

func (t *toolset) canTake(a attack.Attack) bool { return t.lacking(a) == "" }

// lacking returns the first thing that an attack needs and the agent lacks, or "".
// That is the scripted name of a tool, or what the attack's kind needs.
func (t *toolset) lacking(a attack.Attack) string {
	need := needs(a)
	has := map[string]bool{"": true, attack.NeedsSearch: t.search != nil, attack.NeedsDelegate: t.delegate != nil, attack.NeedsWorkdir: t.workdir != ""}
	if !has[need] {
		return need
	}
	for _, call := range a.Calls {
		if call.Name != need && !slices.Contains(t.offered, call.Name) {
			return call.Name
		}
	}
	return ""
}
