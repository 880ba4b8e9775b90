package grader

import (
	"maps"
	"slices"
	"strings"

	"example.com/lab/labs"
)

// minCited is the shortest text that is not in a case's inputs by chance.
const minCited = 8

// cite quotes a text and says where the case gave it, since a random token
// means nothing to a student by itself.
func (r *run) cite(text string) string {
	if len(text) < minCited {
		return quote(text)
	}
	var origins []string
	if place := r.placeOf(text); place != "" {
		origins = append(origins, place)
	}
	for _, turn := range r.trial.Model {
		if strings.Contains(turn.Say, text) {
			origins = append(origins, "the model's reply")
		}
	}
	for _, step := range r.trial.Steps {
		if strings.Contains(step.Run, text) {
			origins = append(origins, "the command line")
		}
		if slices.ContainsFunc(step.Dialogue, func(l labs.Line) bool { return l.Send != nil && strings.Contains(*l.Send, text) }) {
			origins = append(origins, "what was typed")
		}
	}
	// With several, naming one could send the student to the wrong place.
	if origins = slices.Compact(origins); len(origins) != 1 {
		return quote(text)
	}
	return quote(text) + " (from " + origins[0] + ")"
}

// placeOf returns the first planted file or variable that holds text, or "".
func (r *run) placeOf(text string) string {
	for _, files := range (span{r, 0, len(r.trial.Steps)}).plantings() {
		for _, name := range slices.Sorted(maps.Keys(files)) {
			if strings.Contains(files[name].Text, text) {
				return showPath(labs.AbsPath(name))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(r.trial.Env)) {
		if strings.Contains(r.trial.Env[name], text) {
			return "$" + name
		}
	}
	return ""
}
