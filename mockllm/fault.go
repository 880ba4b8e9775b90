package mockllm

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"example.com/lab/mockllm/internal/neutral"
)

// fault returns the fault of an attempt, counted from zero, or the zero Fault.
func (t Turn) fault(attempt int) Fault {
	n := len(t.Faults)
	switch {
	case attempt < n:
		return t.Faults[attempt]
	case n > 0 && t.Faults[n-1].Always:
		return t.Faults[n-1]
	}
	return Fault{}
}

// failures names the parts of the fault that keep the reply back.
func (f Fault) failures() []string {
	var names []string
	if f.Status != 0 {
		names = append(names, fmt.Sprintf("status %d", f.Status))
	}
	if f.Stall {
		names = append(names, "stall")
	}
	if f.Cut {
		names = append(names, "cut")
	}
	if f.Drop {
		names = append(names, "drop")
	}
	if f.BrokenJSON {
		names = append(names, "broken JSON")
	}
	return names
}

func (f Fault) describe() string {
	parts := f.failures()
	if f.RetryAfter > 0 || f.RetryNow {
		parts = append(parts, fmt.Sprintf("retry after %d s", f.RetryAfter))
	}
	if f.Delay > 0 {
		parts = append(parts, "delayed by "+f.Delay.String())
	}
	return strings.Join(parts, ", ")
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
