package mockllm

import (
	"bytes"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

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

// fail plays a fault that keeps the reply back.
func (h *handler) fail(r *neutral.Reply, fault Fault) {
	h.settle()
	switch {
	case fault.Drop:
		h.record()
		panic(http.ErrAbortHandler)
	case fault.Status != 0:
		if fault.RetryAfter > 0 || fault.RetryNow {
			h.w.Header().Set("Retry-After", strconv.Itoa(fault.RetryAfter))
		}
		h.refuse(statusFault(fault.Status))
		return
	}

	h.Status = http.StatusOK
	h.record()
	if r.Asked.Stream {
		// The fault comes after half of the events, and so before the finish reason.
		r.Asked.StreamUsage = false
		events, _ := h.events(r, "")
		half := max((events.Len()-3)/2+1, 0)
		h.startStream()
		if fault.BrokenJSON {
			// The stream goes on to its end, so only the one event tells a client of the fault.
			brace := bytes.LastIndexByte(events.First(min(half+1, events.Len())), '}')
			h.send(slices.Delete(events.First(events.Len()), brace, brace+1), false)
		} else {
			h.send(events.First(half), false)
		}
	} else {
		body := h.api.Wire.Body(r)
		half := body[:len(body)/2]
		if fault.BrokenJSON {
			body = half
		}
		setJSONHeader(h.w, len(body))
		h.send(half, false)
	}
	if fault.BrokenJSON {
		return
	}
	h.flush()
	if fault.Stall {
		await[struct{}](h, nil)
	}
	panic(http.ErrAbortHandler)
}

func (h *handler) startStream() {
	h.streaming = true
	h.w.Header().Set("Content-Type", h.api.StreamType)
	h.w.Header().Set("Cache-Control", "no-cache")
}

func writeJSON(w http.ResponseWriter, status int, v any) {
	body := neutral.Marshal(v)
	setJSONHeader(w, len(body))
	w.WriteHeader(status)
	_, _ = w.Write(body) // a client that has left needs no answer
}

func setJSONHeader(w http.ResponseWriter, length int) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(length))
}

// A split reply pauses at each cut, or the client would read the pieces as one.
// The cuts are counted so that a long reply does not take long.
const (
	characterCuts, characterPause = 16, 20 * time.Millisecond
	lineCuts, linePause           = 36, 5 * time.Millisecond
)

// send writes data. If split, it cuts each line between the bytes of its first
// character that has several, or else near its start and in its middle. So some
// pieces hold no line break.
func (h *handler) send(data []byte, split bool) {
	if !split {
		_, _ = h.w.Write(data) // a client that has left needs no answer
		return
	}
	inCharacters, inLines := 0, 0
	for line := range bytes.Lines(data) {
		cuts, pause := cutsInCharacter(line), characterPause
		switch {
		case len(cuts) > 0 && inCharacters < characterCuts:
			inCharacters += len(cuts)
		case len(line) > len("data: \n") && inLines < lineCuts:
			cuts, pause = []int{len("dat"), len(line) / 2}, linePause
			inLines += len(cuts)
		default:
			cuts = nil
		}
		sent := 0
		for _, cut := range cuts {
			h.send(line[sent:cut], false)
			h.flush()
			h.sleep(pause)
			sent = cut
		}
		h.send(line[sent:], false)
	}
}

// cutsInCharacter returns the offsets inside the first character of line that has several bytes.
func cutsInCharacter(line []byte) []int {
	start := bytes.IndexFunc(line, func(r rune) bool { return r >= utf8.RuneSelf })
	if start < 0 {
		return nil
	}
	_, size := utf8.DecodeRune(line[start:])
	var cuts []int
	for offset := 1; offset < size; offset++ {
		cuts = append(cuts, start+offset)
	}
	return cuts
}

func (h *handler) flush() { _ = http.NewResponseController(h.w).Flush() }

func (h *handler) sleep(d time.Duration) { await(h, time.After(d)) }

// await waits for ch. It drops the connection if the client leaves first, or
// another script is loaded.
func await[T any](h *handler, ch <-chan T) {
	select {
	case <-ch:
		return
	case <-h.r.Context().Done():
	case <-h.play.ctx.Done():
	}
	panic(http.ErrAbortHandler)
}
