package intake

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/lab/labs"
)

// tree is file contents by path.
type tree map[string]string

func testLab() *labs.Lab {
	return &labs.Lab{ID: "30", Entry: "agent", Dir: "lab", FS: fstest.MapFS{
		"lab/starter/agent.js":      {Data: []byte("// start\n")},
		"lab/starter/tools/read.js": {Data: []byte("// start\n")},
	}}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (files tree) names() []string { return slices.Sorted(maps.Keys(files)) }

func (files tree) under(folder string) tree {
	moved := tree{}
	for name, text := range files {
		moved[folder+name] = text
	}
	return moved
}

func (files tree) zip(t testing.TB) string {
	t.Helper()
	var b bytes.Buffer
	z := zip.NewWriter(&b)
	for _, name := range files.names() {
		w, err := z.Create(name)
		must(t, err)
		_, err = w.Write([]byte(files[name]))
		must(t, err)
	}
	must(t, z.Close())
	return b.String()
}

// tgz writes extra after the files, as headers without content.
func (files tree) tgz(t testing.TB, extra ...tar.Header) string {
	t.Helper()
	var b bytes.Buffer
	z := gzip.NewWriter(&b)
	w := tar.NewWriter(z)
	for _, name := range files.names() {
		must(t, w.WriteHeader(&tar.Header{Name: name, Mode: 0o644, Size: int64(len(files[name]))}))
		_, err := w.Write([]byte(files[name]))
		must(t, err)
	}
	for _, h := range extra {
		must(t, w.WriteHeader(&h))
	}
	must(t, errors.Join(w.Close(), z.Close()))
	return b.String()
}

func (files tree) folder(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		file := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(file), 0o755))
		must(t, os.WriteFile(file, []byte(text), 0o644))
	}
	return dir
}

func onDisk(t testing.TB, name, content string) string {
	t.Helper()
	return filepath.Join(tree{name: content}.folder(t), name)
}

// packings are the ways in which the same files can arrive.
var packings = map[string]func(testing.TB, tree) string{
	"folder": func(t testing.TB, files tree) string { return files.folder(t) },
	"zip":    func(t testing.TB, files tree) string { return onDisk(t, "work.ZIP", files.zip(t)) },
	"tgz":    func(t testing.TB, files tree) string { return onDisk(t, "work.tar.gz", files.tgz(t)) },
}

func contents(s *Submission) tree {
	files := tree{}
	for _, f := range s.Files {
		files[f.Path] = string(f.Data)
	}
	return files
}

func wantInvalid(t *testing.T, err error, parts ...string) {
	t.Helper()
	if _, ok := errors.AsType[*InvalidError](err); !ok {
		t.Fatalf("got %v, want an InvalidError", err)
	}
	wantParts(t, err.Error(), parts...)
}

func wantParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q lacks %q", text, part)
		}
	}
}
