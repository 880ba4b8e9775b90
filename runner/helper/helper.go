// Package helper provides lab-helper, the static Linux program that runs in both
// halves of a sandbox.
//
// A build from source compiles it on first use. A build with the tag "release"
// carries it prebuilt, and so needs no Go toolchain.
package helper

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"example.com/lab"
)

// SandboxPath is where the helper lies in a sandbox, on every engine.
const SandboxPath = "/lab-helper"

// ID identifies the helper by its source, without building it.
func ID() string { return id() }

var id = sync.OnceValue(func() string {
	sum := sha256.New()
	// Neither an embedded file nor a hash can fail.
	_ = eachSource(func(name string, data []byte) error {
		fmt.Fprintf(sum, "%s %d\n%s", name, len(data), data)
		return nil
	})
	return fmt.Sprintf("%x", sum.Sum(nil)[:6])
})

func eachSource(visit func(name string, data []byte) error) error {
	return fs.WalkDir(lab.HelperSource, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testdata/") {
			return err
		}
		data, err := lab.HelperSource.ReadFile(name)
		if err != nil {
			return err
		}
		return visit(name, data)
	})
}

// Path returns the file of the helper for a GOARCH, and makes it if need be.
// Several processes may call it at once. Progress may be nil.
func Path(ctx context.Context, arch string, progress io.Writer) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("finding a folder for the sandbox's helper: %w", err)
	}
	file := filepath.Join(cache, "lab", "helper", ID()+"-"+arch)
	if _, err := os.Stat(file); err == nil {
		return file, nil
	}
	if progress == nil {
		progress = io.Discard
	}
	if err := install(ctx, file, arch, progress); err != nil {
		return "", fmt.Errorf("making the sandbox's helper: %w", err)
	}
	return file, nil
}

func install(ctx context.Context, file, arch string, progress io.Writer) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	lock := flock.New(file + ".lock")
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return err
	}
	defer lock.Close()
	if _, err := os.Stat(file); err == nil {
		return nil
	}

	work, err := os.MkdirTemp(filepath.Dir(file), "work-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	made := filepath.Join(work, "lab-helper")
	if err := produce(ctx, made, arch, progress); err != nil {
		return err
	}
	// The sandbox's user is not the file's owner, whatever the umask.
	if err := os.Chmod(made, 0o755); err != nil {
		return err
	}
	return os.Rename(made, file)
}
