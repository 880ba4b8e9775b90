package intake

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/lab/internal/base/ignore"
	"example.com/lab/internal/base/msg"
	"example.com/lab/internal/base/stamp"
)

// listFolder lists what lies under root, without entering litter, links or output folders.
func (n *names) listFolder(root string, skip fs.FileInfo) ([]item, error) {
	w := walker{names: n, skip: skip}
	err := w.walk(root, "", 0, enclosing{})
	return w.items, err
}

type walker struct {
	names *names
	skip  fs.FileInfo
	items []item
	seen  int
}

// enclosing is an environment that was made in a folder with work, and that folder's path.
type enclosing struct {
	environment ignore.Environment
	dir         string
}

func (e enclosing) owns(name string) bool {
	return e.environment.Owns(strings.TrimPrefix(name, e.dir+"/"))
}

func (w *walker) walk(dir, prefix string, depth int, around enclosing) error {
	if depth >= maxDepth {
		return tooDeep(prefix)
	}
	if len(prefix) > maxPath {
		return tooLong(prefix, maxPath)
	}
	entries, err := readDir(dir, maxListed-w.seen+1)
	if err != nil {
		return err
	}
	environment := ignore.EnvironmentIn(func(name string) bool {
		return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == name })
	})
	if environment != 0 {
		holdsWork := slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !e.IsDir() && environment.IsWork(e.Name()) })
		if depth > 0 && !holdsWork {
			w.items = append(w.items, litterItem(prefix))
			return nil
		}
		around = enclosing{environment, prefix}
	}
	w.seen += len(entries)
	if w.seen > maxListed {
		return invalid(msg.New("intake.folder-too-many", "limit", maxListed))
	}
	for _, e := range entries {
		name, full := path.Join(prefix, w.names.decode(e.Name())), filepath.Join(dir, e.Name())
		switch {
		case isLitter(e.Name()) && (e.Name() != stamp.Name || e.IsDir()), around.owns(name):
			w.items = append(w.items, litterItem(name))
		case e.IsDir() && isOutput(full, w.skip):
		case e.IsDir():
			err = w.walk(full, name, depth+1, around)
		default:
			var info fs.FileInfo
			info, err = e.Info()
			if err == nil {
				w.items = append(w.items, diskItem(full, name, info))
			}
		}
		// An editor's temporary file may be gone since the folder was listed.
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// outputMarkers lie in every output folder of lab grade.
func outputMarkers() []string { return []string{"store/class.json", "store/lock"} }

// isOutput reports whether a folder is the one to skip, or an output folder of lab grade.
func isOutput(dir string, skip fs.FileInfo) bool {
	if info, err := os.Lstat(dir); err == nil && os.SameFile(info, skip) {
		return true
	}
	return !slices.ContainsFunc(outputMarkers(), func(name string) bool {
		_, err := os.Lstat(filepath.Join(dir, name))
		return err != nil
	})
}

// readDir returns at most n entries of a folder, sorted by name.
func readDir(dir string, n int) ([]fs.DirEntry, error) {
	f, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	entries, err := f.ReadDir(n)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, nil
}

func diskItem(file, name string, info fs.FileInfo) item {
	return item{name, info.Mode(), info.Size(), func() (io.ReadCloser, error) { return os.Open(file) }}
}

func checkRegular(it item) error {
	switch {
	case it.mode&fs.ModeSymlink != 0:
		return invalid(msg.New("intake.link", "name", strconv.Quote(it.path)))
	case !it.mode.IsRegular():
		return invalid(msg.New("intake.not-a-file", "name", strconv.Quote(it.path)))
	}
	return nil
}
