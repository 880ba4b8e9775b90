package grader

import (
	"strings"

	"example.com/lab/internal/base/language"
)

// track is the language of the student's program, for hints. A step's own
// words, such as a python3 that prepares files, say nothing about it.
func (r *run) track() string {
	for _, l := range language.All()[1:] {
		for i, step := range r.evidence.Steps {
			if mentions(step.Command, l) > mentions(r.trial.Steps[i].Run, l) {
				return l.Name
			}
		}
		if service := r.evidence.Service; service != nil && mentions(service.Command, l) > 0 {
			return l.Name
		}
	}
	return language.Default().Name
}

// mentions counts the words of a command that are the language's interpreter or files.
func mentions(command string, l *language.Language) int {
	count := 0
	for word := range strings.FieldsSeq(command) {
		word = strings.Trim(word, `"';()`)
		if language.OfInterpreter(word) == l || language.OfFile(word) == l {
			count++
		}
	}
	return count
}
