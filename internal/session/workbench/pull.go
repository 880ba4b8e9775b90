package workbench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/lab/grader"
	"example.com/lab/internal/base/ignore"
	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
	"example.com/lab/runner"
)

// pull scans the student's folder, and copies the sandbox's changes to it.
func (m *mirror) pull(ctx context.Context) error {
	entries, err := m.sandbox.SnapshotWithApp(ctx)
	if errors.Is(err, runner.ErrTooLarge) {
		return msg.New("workspace.sandbox-too-large")
	}
	if err = cmp.Or(err, m.host.scan(m.warn)); err != nil {
		return err
	}
	return cmp.Or(m.pullFrom(ctx, m.project, entries), m.pullFrom(ctx, m.app, entries))
}

// changedFiles returns the student's files in a replica that are not as they were last copied.
func (m *mirror) changedFiles(r *replica, entries map[string]grader.Entry) map[string]grader.Entry {
	changed := map[string]grader.Entry{}
	for abs, entry := range entries {
		name, inside := strings.CutPrefix(abs, r.dir+"/")
		if inside && entry.Type == "file" && m.isWork(r, name) && entry.Hash != r.synced[name].hash && entry.Hash != r.setAside[name] {
			changed[name] = entry
		}
	}
	return changed
}

func (m *mirror) pullFrom(ctx context.Context, r *replica, entries map[string]grader.Entry) error {
	changed, uncopied := m.changedFiles(r, entries), map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(changed)) {
		entry := changed[name]
		switch entry.Hash {
		case m.host.files[name].hash:
			r.synced[name] = version{hash: entry.Hash}
			continue
		case r.uncopied[name]:
			uncopied[name] = entry.Hash
			continue
		}
		err := m.fetch(ctx, r, name, entry)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case errors.Is(err, errChanged):
			uncopied[name] = "" // the next round sees both sides anew
		case err != nil:
			uncopied[name] = entry.Hash
			m.warn(msg.New("workspace.not-copied-out", "file", name, "why", err))
		}
	}
	r.uncopied = uncopied
	return nil
}

// keepCheckEdits saves the files that were edited in the app folder of a check's
// sandbox. New files count too, unless the lab builds there.
func (m *mirror) keepCheckEdits(ctx context.Context, builds bool) error {
	entries, err := m.sandbox.SnapshotWithApp(ctx)
	if err != nil {
		return err
	}
	var failed []error
	for name := range m.changedFiles(m.app, entries) {
		if _, known := m.app.synced[name]; known || !builds && storable(name) {
			failed = append(failed, m.keepInside(ctx, m.app, name))
		}
	}
	return errors.Join(failed...)
}

// fetch copies a file back. The student's stays if they have changed it too or
// made it read-only, and if the sandbox's is empty or may have been cut short.
func (m *mirror) fetch(ctx context.Context, r *replica, name string, entry grader.Entry) error {
	if !storable(name) {
		return msg.New("workspace.odd-name")
	}
	if entry.Size > maxFileSize {
		return errFileTooLarge
	}
	data, err := m.sandbox.Read(ctx, path.Join(r.dir, name), maxFileSize)
	if err != nil || digest(data) != entry.Hash {
		return errChanged // a program is still at work on it
	}
	var kept string
	var notice msg.Message
	mine, known := m.host.files[name]
	switch {
	case r == m.app && m.adapted.has(name):
		kept, err = m.host.keep(name, data)
		notice = msg.New("workspace.edited-adapted", "file", name, "kept", kept, "project", labs.ProjectDir)
	case known && len(data) == 0:
		notice = msg.New("workspace.emptied", "file", name)
	case known && m.isFull(ctx):
		kept, err = m.host.keep(name, data)
		notice = msg.New("workspace.maybe-cut", "file", name, "kept", kept)
	case known && mine.hash != r.synced[name].hash:
		kept = fmt.Sprintf("%s.sandbox-%.6s", name, entry.Hash)
		_, err = m.host.write(kept, data)
		notice = msg.New("workspace.both-changed", "file", name, "kept", kept)
	case known && mine.mode&0o200 == 0:
		kept, err = m.host.keep(name, data)
		notice = msg.New("workspace.read-only", "file", name, "kept", kept)
	default:
		return m.take(r, name, data)
	}
	if err == nil {
		r.setAside[name] = entry.Hash
		m.warn(notice)
	}
	return err
}

// take makes the sandbox's version of a file the student's.
func (m *mirror) take(r *replica, name string, data []byte) error {
	kept, err := m.host.write(name, data)
	if err != nil {
		return err
	}
	if kept != "" {
		m.warn(msg.New("workspace.replaced", "file", name, "kept", kept))
	}
	r.synced[name] = m.host.files[name].version()
	r.given[name] = r.synced[name].hash
	delete(r.setAside, name)
	return nil
}

// isFull reports whether the sandbox has no room for one more byte.
func (m *mirror) isFull(ctx context.Context) bool {
	const probe = ignore.OwnPrefix + "probe"
	err := m.sandbox.Put(ctx, labs.HomeDir, []labs.File{{Path: probe, Data: []byte{0}}})
	return errors.Join(err, m.sandbox.Remove(ctx, []string{path.Join(labs.HomeDir, probe)})) != nil
}
