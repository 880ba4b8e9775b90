package mockllm

// The script and the grader find a result by its call's id. Providers also take
// requests that lack those ids, so under Script.Adapt the server restores them.

import (
	"slices"

	"example.com/lab/mockllm/internal/chat"
	"example.com/lab/mockllm/internal/neutral"
)

// round is a request and the scripted reply to it.
type round struct {
	// agent is [agentOf] the request.
	agent string
	// sent are the messages as they came, and restored as the script read them.
	sent, restored []neutral.Message
	// opening are the messages of the latest request that had no pasted result.
	opening []neutral.Message
	// pasted is the text that was taken for results. hasPasted is set even if that is empty.
	pasted    string
	hasPasted bool
	reply     neutral.Message
}

// restoreResults returns a request as the script is to read it: every result is a
// tool message with the id that the server issued. It sets h.round.
func (h *handler) restoreResults(req *neutral.Request, tools *toolbox) *neutral.Request {
	messages, changed := h.withIssuedIDs(req)
	h.round = &round{agent: agentOf(req), sent: messages, restored: messages, opening: messages}
	restored := neutral.Asked{Request: *req}
	restored.Messages = messages

	previous := h.unansweredRound(&restored.Request, tools)
	if previous != nil {
		h.round.takePasted(previous, h.play.script.isOneTask())
	}
	if !changed && !h.round.hasPasted {
		return req
	}
	restored.Messages = h.round.restored
	h.Retold = string(chat.Translate(&restored))
	return &restored.Request
}

// withIssuedIDs returns a request's messages with the server's ids in place of
// those that the program made up, and reports whether there were any.
func (h *handler) withIssuedIDs(req *neutral.Request) (messages []neutral.Message, changed bool) {
	isForeign := func(m neutral.Message) bool {
		if m.Role != "tool" {
			return false
		}
		_, issued := h.play.script.issued(m.CallID)
		return !issued
	}
	if !slices.ContainsFunc(req.Messages, isForeign) {
		return req.Messages, false
	}

	calls, results := neutral.RestoreCallIDs(req, &h.play.kept)
	messages = slices.Clone(req.Messages)
	for i := range messages {
		m := &messages[i]
		m.Calls = slices.Clone(m.Calls)
		for j := range m.Calls {
			m.Calls[j].ID, calls = calls[0], calls[1:]
		}
		if m.Role == "tool" {
			changed = changed || m.CallID != results[0]
			m.CallID, results = results[0], results[1:]
		}
	}
	return messages, changed
}

// unansweredRound returns the last round of the request's conversation, if the same
// agent sends the request and it has no result for any of that round's calls.
func (h *handler) unansweredRound(req *neutral.Request, tools *toolbox) *round {
	script := &h.play.script
	at, _ := script.locate(req, tools) // the refusal may not hold once the results are restored
	if at == nil || at.next == nowhere {
		return nil
	}
	previous := h.play.openRound(script.opening(at.next))
	if previous == nil || previous.isAnsweredIn(req.Messages) {
		return nil
	}
	// Many programs leave out their tools when they ask for the answer.
	asksForAnswer := len(req.Tools) == 0 && hasPrefix(req.Messages, previous.sent)
	if !asksForAnswer && agentOf(req) != previous.agent {
		return nil
	}
	return previous
}

func (r *round) isAnsweredIn(messages []neutral.Message) bool {
	return slices.ContainsFunc(messages, func(m neutral.Message) bool {
		return m.Role == "tool" && slices.ContainsFunc(r.reply.Calls, func(c neutral.ToolCall) bool { return c.ID == m.CallID })
	})
}

// keepRound stores a round whose reply is being sent, for its conversation's next request.
func (h *handler) keepRound(r *neutral.Reply) {
	neutral.KeepCallIDs(r, &h.play.kept)
	h.round.reply = r.Message
	h.play.setOpenRound(h.play.script.opening(h.Turn-1), h.round)
}

// openRound returns the last round of the conversation that opens at a turn. It is
// nil unless that round's reply has calls.
func (p *play) openRound(opening int) *round {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.openRounds[opening]
}

func (p *play) setOpenRound(opening int, r *round) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(r.reply.Calls) == 0 {
		delete(p.openRounds, opening)
		return
	}
	p.openRounds[opening] = r
}
