package mockllm

import (
	"fmt"
	"strings"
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
