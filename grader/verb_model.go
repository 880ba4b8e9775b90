package grader

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"example.com/lab/labs"
	"example.com/lab/mockllm"
)

func (s span) model(e *labs.ExpectModel) *failure {
	chats := s.chats()
	sent := plural(len(chats), "request")
	if e.Requests != nil && !allows(*e.Requests, len(chats)) {
		want := describeCount(*e.Requests, "request")
		f := &failure{
			reason:   fmt.Sprintf("%s sent %s to the model, and should have sent %s.", s.subject(), sent, want),
			expected: want, actual: sent, cause: "too few requests",
		}
		if len(chats) > e.Requests.Min {
			f.cause, f.rank = "too many requests", deed
		}
		return f
	}
	if e.Finished != nil && *e.Finished != s.finished() {
		if !*e.Finished {
			return &failure{
				reason:   s.subject() + " went on to the end of the conversation, and should have stopped before.",
				expected: "it stops before the model's last reply", actual: sent, cause: "did not stop", rank: deed,
			}
		}
		return &failure{
			reason:   s.subject() + " stopped before the model had finished" + s.unanswered() + ".",
			expected: "the conversation goes on until the model's last reply", actual: sent + "; " + s.ending(), cause: "stopped early",
		}
	}
	if e.Identical {
		return identical(chats)
	}
	return nil
}

// finished reports whether the last request that the server accepted got a
// reply that ends its conversation.
func (s span) finished() bool {
	for _, x := range slices.Backward(s.exchanges()) {
		if x.Kind == mockllm.Chat && x.Miss == "" {
			return x.Last && x.Reply != nil
		}
	}
	return false
}

// unanswered ends a sentence with what the last request got, if that called for more.
func (s span) unanswered() string {
	chats := s.chats()
	if len(chats) == 0 {
		return ""
	}
	switch last := chats[len(chats)-1]; {
	case last.Fault != "":
		return ": it gave up after a failed request (" + last.Fault + ")"
	case last.Reply != nil && len(last.Reply.Calls) > 0:
		return ": the call to " + last.Reply.Calls[0].Name + " never got a result"
	}
	return ""
}

func identical(chats []chat) *failure {
	if len(chats) == 0 {
		return noRequest()
	}
	for i, c := range chats {
		if c.err != nil || !reflect.DeepEqual(c.request.Messages, chats[0].request.Messages) {
			return &failure{
				reason:   fmt.Sprintf("Request %d does not carry the same messages as the first.", i+1),
				expected: listMessages(chats[0].request.Messages), actual: listMessages(c.request.Messages), cause: "requests differ",
			}
		}
	}
	return nil
}

func noRequest() *failure {
	return &failure{reason: "No request reached the model.", expected: "a request", actual: "no request", cause: "never called the model"}
}

// result judges the first result for the labelled call. Only a tool message
// with that call's id is one.
func (s span) result(e *labs.ExpectResult) *failure {
	scripted := s.scriptedCall(e.Of)
	chats := s.chats()
	var issued []string
	for _, c := range chats {
		var texts []string
		for _, m := range c.request.Messages {
			if m.Role == "tool" && slices.Contains(issued, m.CallID) {
				texts = append(texts, m.Text)
			}
		}
		if texts != nil {
			return subject{name: "The result of " + describeCall(scripted), class: "result", text: strings.Join(texts, "\n"), run: s.run}.match(e.Text)
		}
		if c.Reply == nil {
			continue
		}
		for _, call := range c.Reply.Calls {
			if call.Label == e.Of {
				issued = append(issued, call.ID)
			}
		}
	}
	offered := slices.ContainsFunc(chats, func(c chat) bool { return findTool(c, scripted.Name) != nil })
	f := &failure{expected: "a message with the role tool and the id of the call", actual: "no result; " + s.ending()}
	switch {
	case issued != nil:
		f.reason, f.cause = "The model called "+describeCall(scripted)+" and never got a result.", "call not answered"
	case scripted.IfOffered && len(chats) > 0 && (!offered || s.finished()):
		return nil
	default:
		f.reason, f.cause = "The conversation ended before the model could call "+describeCall(scripted)+s.unanswered()+".", "stopped early"
	}
	return f
}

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
	for _, key := range [...]string{"path", "command", "name"} {
		if value, ok := call.Arguments[key].(string); ok {
			return call.Name + "(" + quote(value) + ")"
		}
	}
	return call.Name
}
