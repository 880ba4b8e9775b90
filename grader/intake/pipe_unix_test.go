//go:build unix

package intake

import (
	"path/filepath"
	"syscall"
	"testing"
)

// Opening a pipe would block for ever.
func TestPipesAreNotOpened(t *testing.T) {
	for _, name := range []string{"agent.js", "work.zip"} {
		dir := t.TempDir()
		must(t, syscall.Mkfifo(filepath.Join(dir, name), 0o644))
		_, err := Open(dir, testLab())
		wantInvalid(t, err, "pipe")
	}
}
