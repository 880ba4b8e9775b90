package grader

import (
	"strings"

	"example.com/lab/labs"
	"example.com/lab/mockllm"
)

// chat is a chat request. If its body cannot be read, request is empty and
// err says why.
type chat struct {
	*mockllm.Exchange
	request mockllm.Request
	err     error
}

func parseChat(exchange *mockllm.Exchange) chat {
	if exchange.Kind != mockllm.Chat && exchange.Kind != mockllm.Side {
		return chat{Exchange: exchange}
	}
	request, err := exchange.Request()
	if err != nil {
		return chat{Exchange: exchange, err: err}
	}
	return chat{Exchange: exchange, request: *request}
}

// chat reads the exchange with index i, once.
func (r *run) chat(i int) chat {
	c, ok := r.parsed[i]
	if !ok {
		c = parseChat(&r.evidence.Journal.Exchanges[i])
		r.parsed[i] = c
	}
	return c
}

func (s span) chats() []chat { return s.ofKind(mockllm.Chat, nil) }

// ofKind returns the requests of one kind whose opening matches, if a match is given.
// It leaves out those that the model answered with a detour, which a lab does not count.
func (s span) ofKind(kind mockllm.Kind, opening *labs.Match) []chat {
	var chats []chat
	for i, to := s.journal(); i < to; i++ {
		if x := &s.evidence.Journal.Exchanges[i]; x.Kind != kind || x.Detour {
			continue
		}
		if c := s.chat(i); opening == nil || (matchTarget{text: c.opening(), run: s.run}).match(opening) == nil {
			chats = append(chats, c)
		}
	}
	return chats
}

// opening is what tells a request's conversation from others: its messages up
// to the user's first.
func (c chat) opening() string {
	var texts []string
	for _, m := range c.request.Messages {
		if m.Role == "assistant" || m.Role == "tool" {
			continue
		}
		texts = append(texts, m.Text)
		if m.Role == "user" {
			break
		}
	}
	return strings.Join(texts, "\n")
}
