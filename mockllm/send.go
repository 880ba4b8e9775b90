package mockllm

import (
	"bytes"
	"net/http"
	"strconv"
	"time"
	"unicode/utf8"

	"example.com/lab/mockllm/internal/neutral"
)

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
