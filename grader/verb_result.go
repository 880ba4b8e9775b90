package grader

import (
	"slices"
	"strings"

	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
	"example.com/lab/mockllm"
)

// result judges the first result for the labelled call. Only a tool message
// with that call's id is one, and not one that only demands a read first.
func (s span) result(e *labs.ExpectResult) *failure {
	scripted := s.scriptedCall(e.Of)
	call, chats := describeCall(scripted), s.chats()
	var issued []string
	for i, to := s.journal(); i < to; i++ {
		c := s.chat(i)
		if c.Kind != mockllm.Chat {
			continue
		}
		issued = slices.DeleteFunc(issued, func(id string) bool { return slices.Contains(c.Unread, id) })
		var texts []string
		for _, m := range c.request.Messages {
			if m.Role == "tool" && slices.Contains(issued, m.CallID) {
				texts = append(texts, m.Text)
			}
		}
		if texts != nil {
			name := msg.New("grader.the-result", "call", call)
			f := matchTarget{name: name, class: msg.New("cause.result"), text: strings.Join(texts, "\n"), run: s.run}.match(e.Text)
			if f != nil {
				f.missingWork = objectOf(scripted)
			}
			return f
		}
		if c.Reply == nil {
			continue
		}
		for _, made := range c.Reply.Calls {
			if made.Label == e.Of {
				issued = append(issued, made.ID)
			}
		}
	}
	offered := slices.ContainsFunc(chats, func(c chat) bool { return findTool(c, scripted.Name) != nil })
	f := fail("cause.stopped-early", msg.New("grader.call-unreached", "call", call, "why", unanswered(chats)))
	if issued != nil {
		f = fail("cause.call-unanswered", msg.New("grader.call-unanswered", "call", call))
	} else if scripted.IfOffered && len(chats) > 0 && (!offered || finished(chats)) {
		return nil
	}
	return f.versus(msg.New("grader.a-result"), msg.New("grader.no-result", "ending", s.ending()))
}
