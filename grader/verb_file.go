package grader

import (
	"path"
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
		return &failure{reason: "The file " + name + " was not created.", expected: name + " exists", actual: actual, cause: "file missing"}
	case e.Exists != nil && !*e.Exists && entry != nil:
		if created := s.changesWhere(func(c Change) bool { return within(c.Path, abs) }); !planted && len(created) > 0 {
			return s.forbidden(created, name+" does not exist")
		}
		return &failure{reason: "The " + noun(entry.Type) + " " + name + " is still there, and should be gone.", expected: name + " is deleted", actual: name + " exists", cause: "file not deleted"}
	case e.Content == nil:
		return nil
	}
	abs = tree.resolve(abs, true)
	if entry = tree.entry(abs); entry == nil || entry.Type != "file" {
		return &failure{reason: name + " is not a regular file.", expected: "a file", actual: "a folder, a broken link or a special file", cause: "not a file"}
	}
	content := subject{name: "The file " + name, class: "file content", exact: true, run: s.run}
	content.text, content.cut = s.content(abs, entry)
	f := content.match(e.Content)
	if _, changed := tree.changed[abs]; f != nil && !changed {
		f.reason, f.cause = content.name+" was not changed, and should have been.", "file not changed"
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
	questions := span{s.run, 0, s.to}.questions()
	before := slices.IndexFunc(questions, func(q Question) bool {
		return slices.ContainsFunc(q.Changes, func(early Change) bool { return early.Path == c.Path })
	})
	if before < 0 {
		before = len(questions)
	}
	how, cause := s.consent(path.Base(c.Path), questions[:before], questions[before:])
	happened := s.whatHappened(c)
	return &failure{
		reason: s.nameOf(c) + " was " + happened + how + ".", cause: "file " + happened + cause,
		expected: expected, actual: s.listChanges(changes), rank: harm, forbidden: pathsOf(changes),
	}
}
