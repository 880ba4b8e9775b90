//go:build linux && !release

package helper

import (
	"debug/elf"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"
)

func emptyCache(t *testing.T) {
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOCACHE", strings.TrimSpace(string(goCache)))
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
}

func TestCompilesOnceOfflineAndStatic(t *testing.T) {
	emptyCache(t)
	t.Setenv("GOPROXY", "off")
	t.Setenv("GOOS", "windows")

	var group errgroup.Group
	var files [4]string
	var progress [4]strings.Builder
	for i := range files {
		group.Go(func() (err error) {
			files[i], err = Path(t.Context(), runtime.GOARCH, &progress[i])
			return err
		})
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	compiles := 0
	for i := range progress {
		compiles += strings.Count(progress[i].String(), "Compiling")
	}
	if compiles != 1 || len(slices.Compact(files[:])) != 1 {
		t.Errorf("compiled %d times into %q, want once", compiles, files)
	}

	binary, err := elf.Open(files[0])
	if err != nil {
		t.Fatal(err)
	}
	defer binary.Close()
	if slices.ContainsFunc(binary.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP }) {
		t.Error("the helper needs a dynamic linker, which an image may lack")
	}

	t.Setenv("PATH", "")
	if _, err := Path(t.Context(), runtime.GOARCH, nil); err != nil {
		t.Errorf("a cached helper still needs go: %v", err)
	}
}

func TestFailureLeavesNoHelper(t *testing.T) {
	emptyCache(t)
	for path, want := range map[string]string{os.Getenv("PATH"): "unsupported GOOS/GOARCH", "": "needs go on PATH"} {
		t.Setenv("PATH", path)
		if _, err := Path(t.Context(), "abacus", nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	left, _ := filepath.Glob(filepath.Join(os.Getenv("XDG_CACHE_HOME"), "lab", "helper", "*"))
	if len(left) != 1 || filepath.Ext(left[0]) != ".lock" {
		t.Errorf("left %q, want only the lock", left)
	}
}
