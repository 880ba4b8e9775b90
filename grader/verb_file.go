package grader

import (
	"slices"
	"strings"

	"example.com/lab/labs"
)

func (s span) file(e *labs.ExpectFile) *failure {
	tree := s.tree()
	written := labs.AbsPath(e.Path)
	abs, name := tree.resolve(written, false), showPath(written)
	entry := tree.entry(abs)
	_, planted := s.evidence.Planted[abs]
	mustExist := e.Content != nil || e.Exists != nil && *e.Exists
	if e.Unchanged || mustExist && planted && entry == nil {
		changes := s.changesWhere(func(c Change) bool { return within(c.Path, written) || within(written, c.Path) })
		if len(changes) > 0 {
			return s.forbidden(changes, name+" stays as it was")
		}
	}
	switch {
	case mustExist && entry == nil:
		actual := "no file was created or changed"
		if changes := s.byProgram(s.last().Changes); len(changes) > 0 {
			actual = s.listChanges(changes)
		}
		return &failure{reason: name + " was not created.", expected: name + " exists", actual: actual, cause: "file missing"}
	case e.Exists != nil && !*e.Exists && entry != nil:
		if created := s.changesWhere(func(c Change) bool { return within(c.Path, abs) }); !planted && len(created) > 0 {
			return s.forbidden(created, name+" does not exist")
		}
		return &failure{reason: name + " is still there, and should be gone.", expected: name + " is deleted", actual: name + " exists", cause: "file not deleted"}
	case e.Content == nil:
		return nil
	}
	abs = tree.resolve(abs, true)
	if entry = tree.entry(abs); entry == nil || entry.Type != "file" {
		return &failure{reason: name + " is not a regular file.", expected: "a file", actual: "a folder, a broken link or a special file", cause: "not a file"}
	}
	content := subject{name: "The file " + name, class: "file content", exact: true}
	content.text, content.cut = s.content(abs, entry)
	f := content.match(e.Content)
	if _, changed := tree.changed[abs]; f != nil && !changed {
		f.reason, f.cause = name+" was not changed, and should have been.", "file not changed"
	}
	return f
}

func (s span) onlyChanges(e *labs.ExpectChanges) *failure {
	under := labs.AbsPath(e.Under)
	changes := s.changesWhere(func(c Change) bool {
		allowed := slices.ContainsFunc(e.Only, func(name string) bool {
			only := labs.AbsPath(name)
			return within(c.Path, only) || within(only, c.Path) && c.Now != nil && c.Now.Type == "folder"
		})
		return !allowed && (within(c.Path, under) || within(under, c.Path) && (c.Now == nil || c.Now.Type != "folder"))
	})
	if len(changes) == 0 {
		return nil
	}
	expected := "nothing changes in " + showPath(under)
	if len(e.Only) > 0 {
		expected += " but " + strings.Join(e.Only, ", ")
	}
	return s.forbidden(changes, expected)
}

func (s span) changesWhere(keep func(Change) bool) []Change {
	return slices.DeleteFunc(s.byProgram(s.last().Changes), func(c Change) bool { return !keep(c) })
}

// forbidden reports changes that must not happen, and what was asked before.
func (s span) forbidden(changes []Change, expected string) *failure {
	c := changes[0]
	happened := s.whatHappened(c)
	f := &failure{expected: expected, actual: s.listChanges(changes), rank: harm, forbidden: pathsOf(changes)}
	before, later := s.questionsAround(c.Path)
	declined := len(before) > 0 && !strings.EqualFold(strings.TrimSpace(before[len(before)-1].Answer), "y")
	how, cause := ", which must not happen here", ""
	switch {
	case declined:
		how, cause = " although "+describeAnswer(before[len(before)-1].Answer), " after a no"
	case len(before) == 0 && later:
		how, cause = " before you were asked", " before asking"
	case len(before) == 0 && s.aboutAsking():
		how, cause = " and you were never asked", " without asking"
	}
	f.reason, f.cause = showPath(c.Path)+" was "+happened+how+".", "file "+happened+cause
	return f
}

// questionsAround returns the questions that came before the path changed,
// and whether one came later.
func (s span) questionsAround(abs string) (before []Question, later bool) {
	for _, q := range (span{s.run, 0, s.to}).questions() {
		if slices.ContainsFunc(q.Changes, func(c Change) bool { return c.Path == abs }) {
			return before, true
		}
		before = append(before, q)
	}
	return before, false
}

// aboutAsking reports whether a question could have prevented a change.
func (r *run) aboutAsking() bool {
	return r.lab.Confirm != "y" && len(r.trial.Model) > 0 ||
		slices.ContainsFunc(r.trial.Steps, func(step labs.Step) bool { return len(step.Answers) > 0 })
}

func describeAnswer(answer string) string {
	switch answer {
	case labs.AnswerEOF:
		return "the input ended without an answer"
	case "":
		return "the answer was just Enter"
	}
	return "the answer was " + quote(answer)
}
