package workbench

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"path"

	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
)

// push copies in what the student has saved or deleted. It never writes over
// work that has not reached the host.
func (m *mirror) push(ctx context.Context) error {
	from := source{m.host.versions(), m.host.root.ReadFile}
	if m.readAdapted != nil && !maps.Equal(from.files, m.lastRead) {
		// A folder that cannot be graded, such as between two saves, is copied as it is.
		adapted, _ := m.readAdapted()
		m.adapted, m.lastRead = sourceOf(adapted), from.files
	}
	return errors.Join(m.pushTo(ctx, m.app, m.adapted.over(from)), m.pushTo(ctx, m.project, from))
}

// pushGraded copies in the program as a check meets it, with its line ends fixed and its addresses adapted.
func (m *mirror) pushGraded(ctx context.Context) error {
	if err := m.host.scan(m.warn); err != nil {
		return err
	}
	now := m.host.versions()
	if m.lastRead != nil && maps.Equal(now, m.lastRead) {
		return nil
	}
	files, err := m.graded()
	if err != nil {
		return err
	}
	if err := m.pushTo(ctx, m.app, sourceOf(files)); err != nil {
		return err
	}
	m.lastRead = now
	return nil
}

// source has the files to copy in.
type source struct {
	files map[string]version
	read  func(name string) ([]byte, error)
}

func sourceOf(files []labs.File) source {
	versions, data := map[string]version{}, map[string][]byte{}
	for _, f := range files {
		versions[f.Path], data[f.Path] = version{digest(f.Data), f.Executable}, f.Data
	}
	return source{versions, func(name string) ([]byte, error) { return data[name], nil }}
}

func (s source) has(name string) bool {
	_, has := s.files[name]
	return has
}

// over returns the files of both sources. Where both have one, it is that of s.
func (s source) over(base source) source {
	files := maps.Clone(base.files)
	maps.Copy(files, s.files)
	read := func(name string) ([]byte, error) {
		if s.has(name) {
			return s.read(name)
		}
		return base.read(name)
	}
	return source{files, read}
}

func (m *mirror) pushTo(ctx context.Context, r *replica, from source) error {
	wanted := func(name string) bool {
		_, uncopied := r.uncopied[name]
		return !uncopied && (r == m.app || m.isWork(r, name))
	}
	var gone []string
	for name := range r.synced {
		if _, ok := from.files[name]; !ok && wanted(name) {
			delete(r.synced, name)
			gone = append(gone, path.Join(r.dir, name))
		}
	}
	if len(gone) > 0 {
		if err := m.sandbox.Remove(ctx, gone); err != nil {
			return err
		}
	}
	var changed []labs.File
	for name, file := range from.files {
		if file == r.synced[name] || !wanted(name) {
			continue
		}
		if _, known := r.synced[name]; known {
			if err := m.keepInside(ctx, r, name); err != nil {
				return err
			}
		}
		data, err := from.read(name)
		switch {
		case err == nil:
			changed = append(changed, labs.File{Path: name, Data: data, Executable: file.executable})
		case !errors.Is(err, fs.ErrNotExist):
			return err
		}
	}
	if err := m.sandbox.Put(ctx, r.dir, changed); err != nil {
		return err
	}
	for _, f := range changed {
		r.synced[f.Path] = version{digest(f.Data), f.Executable}
	}
	return nil
}

// keepInside saves a replica's file before it is replaced, unless it came from the host.
func (m *mirror) keepInside(ctx context.Context, r *replica, name string) error {
	data, unreadable := m.sandbox.Read(ctx, path.Join(r.dir, name), maxFileSize)
	if unreadable != nil || len(data) == 0 {
		return nil //nolint:nilerr // a file that is gone has nothing to keep
	}
	hash := digest(data)
	unseen := hash != r.synced[name].hash && hash != r.setAside[name]
	if hash == m.host.files[name].hash || !unseen && hash != r.given[name] {
		return nil
	}
	kept, err := m.host.keep(name, data)
	switch {
	case err != nil && unseen:
		return err
	case m.graded != nil:
		m.warn(msg.New("workspace.edited-in-check", "file", name, "kept", kept))
	case unseen:
		m.warn(msg.New("workspace.overwritten", "file", name, "kept", kept))
	}
	return nil
}
