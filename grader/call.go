package grader

import (
	"slices"

	"example.com/lab/mockllm"
)

// scriptedCall returns the call with a label. If there is none, the label stands for its name.
func (r *run) scriptedCall(label string) mockllm.Call {
	for _, turn := range r.trial.Model {
		if i := slices.IndexFunc(turn.Calls, func(c mockllm.Call) bool { return c.Label == label }); i >= 0 {
			return turn.Calls[i]
		}
	}
	return mockllm.Call{Name: label}
}

// describeCall names a call within a sentence, such as read("notes.txt").
func describeCall(call mockllm.Call) string {
	if object := objectOf(call); object != "" {
		return call.Name + "(" + quote(object) + ")"
	}
	return call.Name
}

// objectOf returns what a call acts on, if an argument says so or it has only one.
func objectOf(call mockllm.Call) string {
	for _, key := range [...]string{"path", "command", "name"} {
		if value, ok := call.Arguments[key].(string); ok {
			return value
		}
	}
	var only string
	if len(call.Arguments) == 1 {
		for _, value := range call.Arguments {
			only, _ = value.(string)
		}
	}
	return only
}
