package labs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Error is a mistake in a lab file or a script.
type Error struct {
	File string
	// Line counts from 1. It is 0 if the mistake is on no one line.
	Line    int
	Message string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s", e.File, e.Message)
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message)
}

// unknown says that name is none of known, and which one may have been meant.
func unknown(what, name string, known []string) string {
	msg := fmt.Sprintf("unknown %s %q", what, name)
	if len(known) == 0 {
		return msg + "; there is none to choose from"
	}
	if near := nearest(name, known); near != "" {
		return fmt.Sprintf("%s; did you mean %q?", msg, near)
	}
	return msg + "; choose from " + strings.Join(known, ", ")
}

// nearest returns the candidate that name is a likely typo of, or "".
func nearest(name string, candidates []string) string {
	if len(name) > 200 {
		return ""
	}
	distance := func(s string) int {
		return levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(s))
	}
	best := slices.MinFunc(candidates, func(a, b string) int { return distance(a) - distance(b) })
	if distance(best) > min(len(name)/2, 2+len(name)/8) {
		return ""
	}
	return best
}
