// Package workspace confines file access to one folder, and keeps the secret
// files in it out of reach.
package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// MaxFileSize is the size of the largest file that [Workspace.Read] returns.
const MaxFileSize = 32 << 20

// The reasons for which [Workspace.Resolve] refuses a path.
var (
	ErrOutside  = errors.New("outside the project")
	ErrSecret   = errors.New("may hold secrets")
	ErrDangling = errors.New("a link to nothing")
)

// Workspace is an open project folder.
//
// A path is judged by where it really leads, and then opened through an
// [os.Root], so a link that is swapped in between still cannot lead outside.
type Workspace struct {
	root *os.Root
}

// Open opens the folder dir.
func Open(dir string) (*Workspace, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if dir, err = filepath.EvalSymlinks(dir); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	return &Workspace{root}, nil
}

// Close releases the folder.
func (w *Workspace) Close() error { return w.root.Close() }

// Dir returns the folder's real, absolute path.
func (w *Workspace) Dir() string { return w.root.Name() }

// FS returns the folder's files, secret ones included.
func (w *Workspace) FS() fs.FS { return w.root.FS() }

// Resolve returns where path leads, relative to the folder and free of links.
// The path need not exist.
func (w *Workspace) Resolve(path string) (string, error) {
	// The model means a home folder by these, and no file API expands them.
	if strings.HasPrefix(path, "~") || strings.HasPrefix(path, "$HOME") {
		return "", fmt.Errorf("%s: %w", path, ErrOutside)
	}
	abs := filepath.Clean(path)
	if !filepath.IsAbs(abs) {
		abs = filepath.Join(w.Dir(), abs)
	}
	target, err := realPath(abs)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	rel, err := filepath.Rel(w.Dir(), target)
	switch {
	case err != nil || !filepath.IsLocal(rel):
		return "", fmt.Errorf("%s: %w", path, ErrOutside)
	case secret(rel) || secret(filepath.Base(abs)):
		return "", fmt.Errorf("%s: %w", path, ErrSecret)
	}
	return rel, nil
}

// realPath follows the links in as much of a clean, absolute path as exists.
func realPath(path string) (string, error) {
	target, err := filepath.EvalSymlinks(path)
	if !errors.Is(err, fs.ErrNotExist) || path == filepath.Dir(path) {
		return target, err
	}
	if _, err := os.Lstat(path); err == nil {
		return "", ErrDangling
	}
	parent, err := realPath(filepath.Dir(path))
	return filepath.Join(parent, filepath.Base(path)), err
}

// Read returns the content of a regular file.
func (w *Workspace) Read(path string) (string, error) {
	rel, err := w.Resolve(path)
	if err != nil {
		return "", err
	}
	info, err := w.root.Stat(rel)
	switch {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", fmt.Errorf("%s: not a regular file", path)
	case info.Size() > MaxFileSize:
		return "", fmt.Errorf("%s: larger than %d MiB", path, MaxFileSize>>20)
	}
	data, err := w.root.ReadFile(rel)
	return string(data), err
}

// Write replaces or creates a regular file, and the folders that lead to it.
func (w *Workspace) Write(path, content string) error {
	rel, err := w.Resolve(path)
	if err != nil {
		return err
	}
	if info, err := w.root.Stat(rel); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s: not a regular file", path)
	}
	if err := w.root.MkdirAll(filepath.Dir(rel), 0o777); err != nil {
		return err
	}
	return w.root.WriteFile(rel, []byte(content), 0o666)
}
