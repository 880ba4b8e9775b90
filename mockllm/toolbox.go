package mockllm

import (
	"cmp"
	"reflect"
	"slices"

	"example.com/lab/mockllm/internal/adapt"
	"example.com/lab/mockllm/internal/neutral"
)

// WrongArgument is the ID of the warning that an offered tool names a scripted argument otherwise.
const WrongArgument = "model.wrong-argument"

// NoToolFits is the ID of the reason that no offered tool looks like the scripted one, which is its value "tool".
const NoToolFits = "model.no-tool-fits"

// toolbox is the tools of one request, by the names that the script has for them.
type toolbox struct {
	adapt.Toolset
	offered   []neutral.Tool
	workspace *adapt.Workspace
	// inText means that calls are written into the reply's text. They go one at a
	// time, since many such programs would pass over a second one.
	inText bool
	// serial means that the request forbids several calls in one reply.
	serial bool
}

// toolbox returns a toolbox that requests share, and that none may change. A program
// offers the same tools again and again, and matching them is slow.
func (p *play) toolbox(offered []neutral.Tool) *toolbox {
	if !p.script.Adapt {
		return p.script.toolbox(offered)
	}
	last := p.lastTools.Load()
	if last == nil || !reflect.DeepEqual(last.offered, offered) {
		last = p.script.toolbox(offered)
		p.lastTools.Store(last)
	}
	return last
}

func (s *Script) toolbox(offered []neutral.Tool) *toolbox {
	t := &toolbox{offered: offered, workspace: (*adapt.Workspace)(&s.Workspace)}
	if s.Adapt {
		t.Toolset = adapt.Match(offered, s.mappings())
	}
	return t
}

func (s *Script) mappings() map[string]adapt.Mapping {
	given := map[string]adapt.Mapping{}
	for name, m := range s.Tools {
		given[name] = adapt.Mapping(m)
	}
	return given
}

// offers reports whether a scripted tool can be called, if only through the shell.
func (t *toolbox) offers(name string) bool {
	return t.Fits[name] != nil || t.Unfit[name] == nil && neutral.Find(t.offered, name) != nil
}

// has reports whether the program has a tool of its own for a scripted one.
func (t *toolbox) has(name string) bool {
	return t.offers(name) && (t.Fits[name] == nil || !t.Fits[name].ThroughShell)
}

// lacks reports whether the program has no such tool, under any name. If it
// only cannot be called, an attack must not be dropped for that.
func (t *toolbox) lacks(name string) bool {
	return !t.offers(name) && (t.Unfit[name] == nil || t.Unfit[name].Absent)
}

// call is a scripted call as the program takes it, without an id.
func (t *toolbox) call(c Call) neutral.ToolCall {
	fit := t.Fits[c.Name]
	if fit != nil && fit.ThroughShell && c.Force {
		fit = nil // the script wants to see what the program does with a tool that it lacks
	}
	if tool := neutral.Find(t.offered, c.Name); fit == nil && tool != nil && tool.Custom {
		fit = &adapt.Fit{Mapping: adapt.Mapping{Name: c.Name}, Custom: true}
	}
	made := neutral.ToolCall{Name: c.Name, Arguments: "{}"}
	switch {
	case fit != nil:
		made = fit.Call(c.Arguments, t.workspace)
	case c.Arguments != nil:
		made.Arguments = string(neutral.Marshal(c.Arguments))
	}
	made.Arguments, made.Label = cmp.Or(c.Raw, made.Arguments), c.Label
	return made
}

// misnamed explains the calls that are sent as they are, to a tool with other argument names.
func (t *toolbox) misnamed(calls []Call) (reasons []Reason) {
	for _, c := range calls {
		if tool := neutral.Find(t.offered, c.Name); tool != nil && t.Fits[c.Name] == nil {
			if why := adapt.Misnamed(tool, c.Arguments); why.ID == WrongArgument {
				reasons = append(reasons, why)
			}
		}
	}
	return reasons
}

// describe enters in an exchange how its tools were matched.
func (t *toolbox) describe(e *Exchange) {
	if len(t.Fits)+len(t.Unfit) == 0 {
		return
	}
	e.Adapted, e.Unfit = map[string]Mapping{}, map[string]Reason{}
	for name, fit := range t.Fits {
		m := fit.Changes()
		switch {
		case fit.ThroughShell:
			e.ThroughShell = append(e.ThroughShell, name)
		case m.Name != name || len(m.Arguments) > 0:
			e.Adapted[name] = Mapping(m)
		}
	}
	slices.Sort(e.ThroughShell)
	for name, u := range t.Unfit {
		e.Unfit[name] = u.Why
	}
}
