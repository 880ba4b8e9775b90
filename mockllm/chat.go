package mockllm

import (
	"cmp"
	"time"

	"example.com/lab/mockllm/internal/neutral"
)

// chat answers a request for the model's reply, or returns why not.
func (h *handler) chat() *refusal {
	r, refused := h.understand()
	if refused != nil {
		return refused
	}
	if h.knownSideRequest(r.Asked) {
		h.answerSideRequest(r)
		return nil
	}

	req, tools := h.forScript(r.Asked)
	tools.describe(&h.Exchange)
	h.AtOnce, h.open = h.play.opened(1), true
	var answer Answer
	if h.config.Ask != nil {
		answer = h.ask(r)
	}
	switch {
	case answer.Reply != nil:
		return nil
	case answer.Status != 0:
		h.w.Header().Set("X-Should-Retry", "false") // or an SDK would repeat a 429 for lack of money
		return &refusal{Status: answer.Status, Code: cmp.Or(answer.Code, "upstream_error"), Message: answer.Error, Why: answer.reason(answer.Error)}
	}
	at, refused := h.play.script.locate(req, tools)
	switch {
	case at != nil && h.besideTheTask(at):
		h.answerSideRequest(r)
	case refused == nil && at.detour.due():
		h.playDetour(r, at)
	case refused == nil:
		h.playTurn(r, at)
	case answer.Miss != "":
		return refused.With(answer.reason(answer.Miss))
	case at != nil && precedesTheTask(at):
		h.Why = refused.Why
		h.answerSideRequest(r)
	default:
		return refused
	}
	return nil
}

// forScript returns a request as the script is to read it, and its tools.
func (h *handler) forScript(asked *neutral.Asked) (*neutral.Request, *toolbox) {
	req, tools := &asked.Request, h.play.toolbox(asked.Tools)
	if asked.Serial {
		own := *tools
		own.serial = true
		tools = &own
	}
	if !h.play.script.Adapt {
		return req, tools
	}

	if len(req.Tools) == 0 {
		req, tools = h.retell(req)
	}
	hasPasted := false
	if h.retelling == nil {
		req = h.restoreResults(req, tools)
		hasPasted = h.round.hasPasted
	}
	if len(req.Tools) > 0 {
		h.play.hasTools.Store(true)
	}
	h.aside = len(req.Tools) == 0 && h.play.hasTools.Load() && !hasPasted
	return req, tools
}

func (a Answer) reason(text string) Reason {
	if a.Why != nil {
		return *a.Why
	}
	return neutral.Why("model.as-given", "text", text)
}

// understand reads a request, and starts its reply unless it must be refused.
func (h *handler) understand() (*neutral.Reply, *refusal) {
	r := &neutral.Reply{Number: h.number, Created: time.Now().Unix(), Sent: h.sent, Whole: h.sent, Finish: neutral.Stop}
	var refused *refusal
	r.Asked, refused = h.api.Wire.Read(h.sent)
	if refused != nil {
		return nil, refused
	}
	if refused := h.expand(r); refused != nil {
		return nil, refused
	}
	if r.Asked.Refused != nil {
		return nil, r.Asked.Refused
	}
	for _, objection := range r.Asked.Objections {
		if h.play.script.Strict {
			return nil, objection
		}
		h.Warnings = append(h.Warnings, objection.Why)
	}
	return r, nil
}

// expand reads a request again if it refers to what the server has kept.
func (h *handler) expand(r *neutral.Reply) *refusal {
	wire, stateful := h.api.Wire.(neutral.Stateful)
	if !stateful {
		return nil
	}
	body, refused := wire.Expand(r.Sent, r.Asked, &h.play.kept)
	if body == nil {
		return refused
	}
	whole := *r.Sent
	whole.Body = body
	r.Whole, h.Expanded = &whole, string(body)
	r.Asked, refused = h.api.Wire.Read(r.Whole)
	return refused
}

func (h *handler) playTurn(r *neutral.Reply, at *cursor) {
	turn := at.script.Turns[at.next]
	r.Message, r.Interleave, r.CachedTokens = at.message(), turn.Interleave, turn.CachedTokens
	if h.retelling != nil {
		h.retelling.reply, r.Message = r.Message, at.tools.written(r.Message, at.script.Tools)
	}
	h.Warnings = append(h.Warnings, at.tools.misnamed(turn.Calls)...)
	if turn.Finish != "" {
		r.Finish = turn.Finish
	} else if len(r.Message.Calls) > 0 {
		r.Finish = neutral.Called
	}
	if !at.script.IgnoreTokenLimit {
		r.Limit()
	}
	fault, gate := h.play.attempt(at.next)
	h.Turn, h.Unsent = at.next+1, at.unsent()
	if turn.Meet != "" {
		h.meet(at.next)
	}
	h.deliver(r, turn, fault, gate, at.ends())
}
