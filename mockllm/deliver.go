package mockllm

import (
	"net/http"
	"strings"

	"example.com/lab/mockllm/internal/neutral"
)

// deliver sends a reply in the manner that its turn and fault ask for. gate, if
// not nil, holds the reply until it is closed.
func (h *handler) deliver(r *neutral.Reply, turn Turn, fault Fault, gate <-chan struct{}, last bool) {
	h.Fault = fault.describe()
	if fault.Delay > 0 {
		h.record()
		h.sleep(fault.Delay)
	}
	if len(fault.failures()) > 0 {
		h.fail(r, fault)
		return
	}

	var rest []byte
	if r.Asked.Stream {
		events, held := h.events(r, turn.Hold)
		defer events.Free()
		rest = events.First(events.Len())
		h.startStream()
		if held > 0 {
			h.Status = http.StatusOK
			h.record()
			h.send(events.First(held), turn.Split)
			h.flush()
			rest = rest[len(events.First(held)):]
		}
	} else {
		rest = h.api.Wire.Body(r)
		setJSONHeader(h.w, len(rest))
	}
	if gate != nil {
		h.record()
		if h.config.OnHold != nil {
			h.config.OnHold(turn.Hold)
		}
		await(h, gate)
	}
	h.Last = last
	h.commit(r)
	h.send(rest, turn.Split)
	if last && !h.play.script.aside(h.Turn-1) {
		h.done()
	}
}

// commit makes a reply known before its last bytes are sent, and so before the
// client's next request.
func (h *handler) commit(r *neutral.Reply) {
	if wire, ok := h.api.Wire.(neutral.Stateful); ok {
		wire.Keep(r, &h.play.kept)
	}
	if h.round != nil && h.Turn > 0 {
		h.keepRound(r)
	}
	h.Status, h.Reply, h.Finish = http.StatusOK, new(public(r.Message)), r.Finish
	h.Usage = (*Usage)(r.Counted)
	if h.retelling != nil {
		h.play.told.Store(h.retelling)
		if reply := h.retelling.reply; len(reply.Calls) > 0 {
			h.Reply = new(public(reply))
		}
	}
	h.settle()
	h.record()
}

// events encodes the whole reply. held is the number of events up to the end
// of hold, or zero if the text has no such part.
func (h *handler) events(r *neutral.Reply, hold string) (events *neutral.Events, held int) {
	events = neutral.NewEvents()
	stream, text := h.api.Wire.Stream(r, events), r.Message.Text
	if at := strings.Index(text, hold); hold != "" && at >= 0 {
		streamText(stream, text[:at+len(hold)])
		text, held = text[at+len(hold):], events.Len()
	}
	streamText(stream, text)
	stream.Close()
	return events, held
}

func streamText(stream neutral.Stream, text string) {
	for piece := range neutral.Pieces(text) {
		stream.Text(piece)
	}
}
