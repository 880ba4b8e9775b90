package runner

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/lab/grader"
	"example.com/lab/labs"
	"example.com/lab/runner/internal/wire"
)

// How much of the changed files' content a step's evidence keeps.
const (
	keptPerFile = 1 << 20
	keptPerStep = 4 << 20
	keptFiles   = 500
)

// changesSince lists how the sandbox's files differ from planted, by path.
func (s *Sandbox) changesSince(ctx context.Context, planted map[string]grader.Entry) ([]grader.Change, error) {
	now, err := s.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	var changes []grader.Change
	for name, entry := range now {
		was, ok := planted[name]
		if !ok || was.Type != entry.Type || was.Hash != entry.Hash || was.Link != entry.Link {
			changes = append(changes, grader.Change{Path: name, Now: &entry})
		}
	}
	for name := range planted {
		if _, ok := now[name]; !ok {
			changes = append(changes, grader.Change{Path: name})
		}
	}
	slices.SortFunc(changes, func(a, b grader.Change) int { return cmp.Compare(a.Path, b.Path) })
	return changes, nil
}

// keepContent reads the changed files into changes. Those nearest the top of
// the project come first, so that a cache cannot crowd out a program's work.
func (s *Sandbox) keepContent(ctx context.Context, changes []grader.Change) error {
	files := slices.DeleteFunc(slices.Clone(changes), func(c grader.Change) bool {
		return c.Now == nil || c.Now.Type != "file" || c.Now.Size == 0
	})
	slices.SortStableFunc(files, func(a, b grader.Change) int { return cmp.Compare(distance(a.Path), distance(b.Path)) })
	room := int64(keptPerStep)
	for _, file := range files[:min(len(files), keptFiles)] {
		content, err := s.Read(ctx, file.Path, min(room, keptPerFile))
		// The supervisor refuses a name that JSON has mangled; its content stays out.
		if _, refused := errors.AsType[*wire.RefusalError](err); err != nil && !refused {
			return err
		}
		file.Now.Content = content
		room -= int64(len(content))
	}
	return nil
}

func distance(name string) int {
	depth := strings.Count(name, "/")
	if !strings.HasPrefix(name, labs.ProjectDir+"/") {
		depth += 100
	}
	return depth
}
