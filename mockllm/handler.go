package mockllm

import (
	"net/http"

	"example.com/lab/mockllm/internal/apis"
	"example.com/lab/mockllm/internal/neutral"
)

// handler answers one request, and keeps its entry in the journal up to date.
type handler struct {
	Exchange
	config *Config
	play   *play
	w      http.ResponseWriter
	r      *http.Request
	number int
	// sent is the request as its API sees it.
	sent    *neutral.HTTPRequest
	matched apis.Match
	api     *neutral.API
	// retelling is nil unless the program reads its calls out of the reply's text.
	retelling *retelling
	// round is nil unless the script adapts, and the program takes its calls through the API.
	round *round

	whole     bool // Exchange holds all that the client sent
	aside     bool // an agent sends it without its tools, beside its conversation
	open      bool // it counts among the requests that wait for a reply
	streaming bool // the headers of a stream are set
	recorded  bool
	index     int // in the journal, once recorded
}

func (h *handler) serve() {
	defer h.settle()
	script := &h.play.script
	refused := h.read()
	h.matched = h.match()
	h.api = h.matched.API
	h.sent.Adapts, h.sent.Provider = script.Adapt, h.Provider
	page, isPage := script.Pages[h.sent.Path]
	switch {
	case isPage:
		h.Kind = Page
	case h.asksModel():
		h.Kind, h.Wire = Chat, h.api.Name
	}

	switch {
	case h.play.overCap(h.number):
		refused = overCap.Because("model.over-cap", "number", h.number, "limit", script.MaxRequests)
	case refused != nil:
	case isPage:
		h.Status = http.StatusOK
		h.record()
		h.w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		h.send([]byte(page), false)
	default:
		refused = h.route()
	}
	if refused != nil {
		h.Code = refused.Code
		h.explain(refused.Why)
		h.refuse(refused)
		if h.Kind == Chat {
			h.done()
		}
	}
}

// refuse answers with an error: as an event, if the stream's headers have gone.
func (h *handler) refuse(r *refusal) {
	h.Status = r.Status
	h.settle()
	h.record()
	if !h.streaming {
		writeJSON(h.w, r.Status, h.api.Wire.Error(r))
		return
	}
	events := neutral.NewEvents()
	h.api.Wire.ErrorEvent(r, events)
	h.send(events.Take(), false)
}

// record enters the exchange in the journal, or brings its entry up to date.
func (h *handler) record() {
	switch {
	case !h.recorded:
		h.recorded, h.index = true, h.play.add(&h.Exchange, h.whole)
	case h.index != nowhere:
		h.play.amend(h.index, &h.Exchange)
	}
}

// done reports that the model has nothing more to say, unless the request
// belongs to an earlier script, or is an aside.
func (h *handler) done() {
	if h.config.OnDone != nil && !h.aside && h.play.ctx.Err() == nil {
		h.flush()
		h.config.OnDone()
	}
}
