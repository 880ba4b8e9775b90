package intake

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/lab/internal/base/msg"
)

// The limits of a tree.
const (
	maxTreeItems = 1_000_000
	maxTreeTar   = 32 << 30
)

// store is the folder or archive behind a [Tree].
type store interface {
	// list returns what lies directly in a folder, by name.
	list(dir string) ([]item, error)
	// walk returns all that lies under a folder, by relative path.
	walk(dir string) ([]item, error)
	// isOutput reports whether a folder is an output folder of lab grade.
	isOutput(dir string) bool
	io.Closer
}

func openStore(name, skip string, n *names) (store, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		skipped, _ := os.Stat(skip) // nil if there is nothing to skip
		return folderStore{name, skipped, n}, nil
	}
	if !info.Mode().IsRegular() {
		return nil, msg.New("intake.not-a-tree", "name", name)
	}
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	head := readHead(f)
	p := packingOf(head)
	switch {
	case isZip(name, head):
		return openZipStore(name, n)
	case p == unsupported, p == notPacked && ArchiveSuffix(name) == "":
		return nil, msg.New("intake.not-a-tree", "name", name)
	}
	return openTarStore(name, io.MultiReader(bytes.NewReader(head), f), n)
}

type folderStore struct {
	root  string
	skip  fs.FileInfo
	names *names
}

func (d folderStore) list(dir string) ([]item, error) {
	entries, err := readDir(filepath.Join(d.root, dir), maxTreeItems+1)
	if err != nil {
		return nil, err
	}
	if len(entries) > maxTreeItems {
		return nil, msg.New("intake.folder-too-many", "limit", maxTreeItems)
	}
	var items []item
	for _, e := range entries {
		info, err := e.Info()
		if err != nil {
			return nil, err
		}
		items = append(items, diskItem(filepath.Join(d.root, dir, e.Name()), e.Name(), info))
	}
	return items, nil
}

func (d folderStore) walk(dir string) ([]item, error) {
	return d.names.listFolder(filepath.Join(d.root, dir), d.skip)
}

func (d folderStore) isOutput(dir string) bool {
	return isOutput(filepath.Join(d.root, dir), d.skip)
}

func (folderStore) Close() error { return nil }

// archiveStore holds an archive's files sorted by path. The paths are
// checked only when their folder is walked.
type archiveStore struct {
	items []item
	close func() error
	names *names
}

func newArchiveStore(items []item, closer func() error, n *names) archiveStore {
	for i := range items {
		name := strings.ReplaceAll(n.decode(items[i].path), `\`, "/")
		items[i].path = strings.TrimRight(strings.TrimPrefix(name, "./"), "/")
		if items[i].mode.IsDir() && items[i].path != "" {
			items[i].path += "/"
		}
	}
	slices.SortStableFunc(items, func(a, b item) int { return strings.Compare(a.path, b.path) })
	return archiveStore{items, closer, n}
}

// under returns a copy of the items below dir, with relative paths.
func (d archiveStore) under(dir string) []item {
	if dir != "" {
		dir += "/"
	}
	start, _ := d.find(dir)
	var items []item
	for _, it := range d.items[start:] {
		if !strings.HasPrefix(it.path, dir) {
			break
		}
		it.path = it.path[len(dir):]
		if it.path != "" {
			items = append(items, it)
		}
	}
	return items
}

func (d archiveStore) list(dir string) ([]item, error) {
	var items []item
	for _, it := range d.under(dir) {
		name, _, nested := strings.Cut(it.path, "/")
		switch {
		case name == "" || name == "..":
			return nil, msg.New("intake.outside", "name", strconv.Quote(path.Join(dir, it.path)))
		case !nested:
			items = append(items, it)
		case len(items) == 0 || items[len(items)-1].path != name || !items[len(items)-1].mode.IsDir():
			items = append(items, item{path: name, mode: fs.ModeDir})
		}
	}
	return items, nil
}

func (d archiveStore) walk(dir string) ([]item, error) {
	items := slices.DeleteFunc(d.under(dir), func(it item) bool { return it.mode.IsDir() })
	for i := range items {
		var err error
		items[i].path, err = d.names.clean(items[i].path)
		if err != nil {
			return nil, err
		}
	}
	return items, nil
}

func (d archiveStore) isOutput(dir string) bool {
	return !slices.ContainsFunc(outputMarkers(), func(name string) bool {
		_, found := d.find(dir + "/" + name)
		return !found
	})
}

func (d archiveStore) find(name string) (int, bool) {
	return slices.BinarySearchFunc(d.items, name, func(it item, name string) int { return strings.Compare(it.path, name) })
}

func (d archiveStore) Close() error { return d.close() }

func openZipStore(name string, n *names) (store, error) {
	damaged := func(err error) error { return msg.New("intake.tree-damaged", "name", name, "why", err) }
	z, err := zip.OpenReader(name)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, damaged(err)
	}
	items := make([]item, len(z.File))
	for i, f := range z.File {
		items[i] = zipItem(f, damaged)
		if isZipFolder(f) {
			items[i].mode = fs.ModeDir
		}
	}
	return newArchiveStore(items, z.Close, n), nil
}

// openTarStore copies the files' content end to end into a temporary file,
// since a tar file can only be read in order.
func openTarStore(name string, file io.Reader, n *names) (store, error) {
	r, err := decompressed(file)
	if err != nil {
		return nil, msg.New("intake.tree-damaged", "name", name, "why", err)
	}
	spool, err := os.CreateTemp("", "lab-class-")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(spool.Name()) // where an open file can be removed, not even a kill leaves it
	remove := func() error {
		defer os.Remove(spool.Name())
		return spool.Close()
	}
	items, err := spoolTar(tar.NewReader(r), spool)
	if err == nil {
		_, err = io.CopyN(io.Discard, r, maxIndex) // the checksum comes last
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, errors.Join(fmt.Errorf("%s: %w", name, err), remove())
	}
	return newArchiveStore(items, remove, n), nil
}

func spoolTar(t *tar.Reader, spool *os.File) ([]item, error) {
	var items []item
	for end := int64(0); ; {
		h, err := t.Next()
		switch {
		case errors.Is(err, io.EOF):
			return items, nil
		case err != nil && !errors.Is(err, tar.ErrInsecurePath):
			return nil, err
		case h.Size > maxTreeTar-end || len(items) == maxTreeItems:
			return nil, msg.New("intake.tree-too-large", "size", size(maxTreeTar), "files", maxTreeItems)
		case h.Typeflag == tar.TypeXGlobalHeader:
			continue
		}
		n, err := io.Copy(spool, t)
		if err != nil {
			return nil, err
		}
		start := end
		end += n
		items = append(items, item{h.Name, tarMode(h), n, func() (io.ReadCloser, error) {
			return io.NopCloser(io.NewSectionReader(spool, start, n)), nil
		}})
	}
}
