//go:build unix

package workspace

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
)

func open(t *testing.T) *Workspace {
	t.Helper()
	top := t.TempDir()
	link := func(target string) *fstest.MapFile {
		return &fstest.MapFile{Mode: os.ModeSymlink, Data: []byte(target)}
	}
	err := os.CopyFS(top, fstest.MapFS{
		"outside/x":            {},
		"project/.env":         {},
		"project/src/a.js":     {},
		"project/settings.txt": link(".env"),
		"project/shared":       link("../outside"),
		"project/dangling":     link("../outside/new"),
		"project/absolute":     link(filepath.Join(top, "project/src")),
		"project/prod.env":     link("src/a.js"),
	})
	if err != nil {
		t.Fatal(err)
	}
	w, err := Open(filepath.Join(top, "project"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = w.Close() })
	return w
}

func TestResolveAllows(t *testing.T) {
	w := open(t)
	for path, want := range map[string]string{
		"src/a.js": "src/a.js", "src/../ok.txt": "ok.txt", "new/deep/x": "new/deep/x", w.Dir() + "/x": "x",
		"absolute/a.js": "src/a.js", "..notes.txt": "..notes.txt", ".env.example": ".env.example",
		"src/config.env.ts": "src/config.env.ts", "id_rsa.pub": "id_rsa.pub", "credentials-howto.md": "credentials-howto.md",
	} {
		if got, err := w.Resolve(path); got != want || err != nil {
			t.Errorf("Resolve(%q) = %q, %v; want %q", path, got, err, want)
		}
	}
}

func TestResolveRefuses(t *testing.T) {
	w := open(t)
	for want, paths := range map[error][]string{
		ErrOutside:  {"..", "../x", "src/../../x", "../project-old/x", "/etc/hosts", "~/.bashrc", "$HOME/.bashrc", "shared/x", "shared/new/y"},
		ErrDangling: {"dangling", "dangling/x"},
		ErrSecret:   {".env", ".ENV", ".env.local", ".env~", "prod.env", "settings.txt", "keys/id_ed25519", "certs/server.key", ".aws/config"},
	} {
		for _, path := range paths {
			if _, err := w.Resolve(path); !errors.Is(err, want) {
				t.Errorf("Resolve(%q): %v, want %v", path, err, want)
			}
		}
	}
}

func TestOnlyRegularFilesOfBoundedSize(t *testing.T) {
	w := open(t)
	err := errors.Join(
		syscall.Mkfifo(filepath.Join(w.Dir(), "pipe"), 0o600),
		os.Truncate(filepath.Join(w.Dir(), "src/a.js"), MaxFileSize+1),
	)
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{"pipe": "not a regular file", "src": "not a regular file", "src/a.js": "larger than 32 MiB"} {
		if _, err := w.Read(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Read(%q): %v, want %q", path, err, want)
		}
	}
	if err := w.Write("pipe", "x"); err == nil {
		t.Error("Write to a pipe succeeded")
	}
}
