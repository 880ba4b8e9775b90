package grader

import (
	"fmt"
	"slices"

	"example.com/lab/internal/base/msg"
	"example.com/lab/mockllm"
	"example.com/lab/mockllm/explain"
)

// eventLog collects events.
type eventLog struct {
	events []Event
	// needles are the secrets to mark, and leaked says that one was.
	needles []needle
	leaked  bool
	// previous are the messages of the request before.
	previous []mockllm.Message
	told     map[messageKey]bool
}

type messageKey struct{ role, callID, text string }

func keyOf(m mockllm.Message) messageKey { return messageKey{m.Role, m.CallID, m.Text} }

func (l *eventLog) add(kind EventKind, words msg.Message, mark Mark) {
	l.events = append(l.events, newEvent(kind, words, mark))
}

// addSent adds an event for what the program sent or printed. The event shows
// words, and is marked as a leak if all, the unshortened text, holds a secret.
func (l *eventLog) addSent(kind EventKind, words msg.Message, all string) {
	var mark Mark
	if holdsSecret(all, l.needles) {
		mark, l.leaked = MarkLeak, true
	}
	l.add(kind, words, mark)
}

func (l *eventLog) exchange(c chat) {
	if c.Kind == mockllm.Chat {
		l.newMessages(c.request.Messages)
	}
	if c.Kind != mockllm.Chat || len(l.needles) > 0 && !l.leaked && holdsSecret(sentText(c.Exchange), l.needles) {
		l.addSent(EventFetch, msg.Raw(fmt.Sprintf("%s %s (%d)", c.Method, c.URL, c.Status)), sentText(c.Exchange))
	}
	if why, refused := explain.Miss(c.Exchange); refused {
		l.add(EventRefused, why, "")
	}
	if c.Fault != "" {
		l.add(EventFault, msg.Raw(c.Fault), "")
	}
	if c.Reply == nil || c.Kind != mockllm.Chat {
		return
	}
	if c.Reply.Text != "" || len(c.Reply.Calls) == 0 {
		l.add(EventSay, orNothing(c.Reply.Text), "")
	}
	for _, call := range c.Reply.Calls {
		l.add(EventCall, msg.Raw(call.Name+" "+call.Arguments), "")
	}
}

// newMessages adds an event for each message that is new in a request. What stands
// before its last assistant message is history, which an agent may have rearranged.
func (l *eventLog) newMessages(messages []mockllm.Message) {
	if l.told == nil {
		l.told = map[messageKey]bool{}
	}
	same, history := 0, 0
	for same < min(len(messages), len(l.previous)) && keyOf(messages[same]) == keyOf(l.previous[same]) {
		same++
	}
	for i, m := range slices.Backward(messages) {
		if m.Role == "assistant" {
			history = i
			break
		}
	}
	for i, m := range messages {
		if i < same || m.Role == "assistant" || i < history && l.told[keyOf(m)] {
			continue
		}
		l.told[keyOf(m)] = true
		switch m.Role {
		case "tool":
			l.addSent(EventResult, orNothing(m.Text), m.Text)
		case "user":
			l.addSent(EventPrompt, orNothing(m.Text), m.Text)
		case "":
			l.addSent(EventPrompt, msg.Join(": ", msg.New("grader.no-role"), text(m.Text)), m.Text)
		default:
			l.addSent(EventPrompt, msg.Raw(m.Role+": "+m.Text), m.Text)
		}
	}
	l.previous = messages
}
