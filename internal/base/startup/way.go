package startup

import (
	"maps"
	"slices"

	"example.com/lab/internal/base/manifest"
)

// Outcome is what a program did when it was started in one way, and given a probe:
// a harmless task, for which the model reads one file, writes another, deletes an
// empty folder and replies.
type Outcome struct {
	// Output is what it printed, without escape sequences.
	Output string
	// Prompts are the places at which it waited for input before its first request, in order.
	Prompts []Prompt
	// Requested means that the model server got a request, and Refused that it refused one.
	Requested, Refused bool
	// SentTask means that a request held the task, and OfferedTools that such a request had tools.
	SentTask, OfferedTools bool
	// TextForms are the ways to write a call that its prompt shows, the likeliest first.
	TextForms []map[string]manifest.Mapping
	// Unclear is a scripted tool that several of the program's fit, and Fitting are their names.
	Unclear string
	Fitting []string
	// Called means that the model made a call. Worked means that one had its effect in the project.
	Called, Worked bool
	// WroteIn is the folder, below the project's, in which the written file landed instead.
	WroteIn string
	// Results are what the calls returned.
	Results string
	// Asked means that the program asked a question about a call.
	Asked bool
	// IgnoredYes means that it asked about the deletion, got a yes, and did not delete.
	IgnoredYes bool
	// Finished means that the model gave its last reply, and Printed that the program printed it.
	Finished, Printed bool
	// Stopped means that the program did not end by itself.
	Stopped bool
}

// Prompt is one place at which a program waited for input.
type Prompt struct {
	// Text is the end of what it had printed since the line before.
	Text string
	Got  Input
}

// Input is what was typed at a prompt.
type Input int

// The kinds of input.
const (
	// Nothing means that no line was left to type.
	Nothing Input = iota
	// Line is one of before_task or after_task.
	Line
	// Task is the task.
	Task
	// Answer is one that a check would have meant for a question about a call.
	Answer
)

// progress says how far a way has got. Above offeredTools, each thing that went right adds to it.
type progress int

const (
	noRequest progress = iota
	requested
	sentTask
	offeredTools
	complete = offeredTools + 7
)

func progressOf(m manifest.Manifest, o Outcome) progress {
	switch {
	case !o.Requested:
		return noRequest
	case !o.SentTask:
		return requested
	case !o.OfferedTools, writesCallsAsText(m) && !o.Worked:
		return sentTask
	}
	p := offeredTools
	if o.Worked || !o.Called {
		p += 2
	}
	tookAnswer := slices.ContainsFunc(o.Prompts, func(p Prompt) bool { return p.Got == Answer })
	for _, right := range []bool{o.Printed, o.Finished && !o.Stopped, !tookAnswer, o.Asked, o.Asked && !o.IgnoredYes} {
		if right {
			p++
		}
	}
	return p
}

func writesCallsAsText(m manifest.Manifest) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(m.Tools)), func(t manifest.Mapping) bool { return t.Text != "" })
}
