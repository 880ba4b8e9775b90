package packages

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"example.com/lab/labs"
	"example.com/lab/runner/internal/packages/index"
)

// toolsDir holds the tools and their inputs in the sandbox that installs.
const toolsDir = "/tmp/tools"

// tool is a wheel that helps to install. It comes from the configured index, once,
// so that every image and the local engine have the same.
type tool struct{ file, sha256 string }

var (
	// pipTool is for an image that has no pip. It is the last for Python 3.8.
	pipTool    = tool{"pip-25.0.1-py3-none-any.whl", "c46efd13b6aa8279f33f2864459c8ce587ea6a1a59ee20de055868d8f7688f7f"}
	poetryTool = tool{"poetry_core-2.2.1-py3-none-any.whl", "bdfce710edc10bfcf9ab35041605c480829be4ab23f5bc01202cfe5db8f125ab"}
)

// uvProgram is where uv lies in its wheel.
const uvProgram = "uv-0.14.0.data/scripts/uv"

// uvTool returns a static build for a processor, as uname names it.
func uvTool(machine string) tool {
	if machine == "aarch64" {
		return tool{
			"uv-0.14.0-py3-none-manylinux2014_aarch64.manylinux_2_17_aarch64.musllinux_1_1_aarch64.whl",
			"8e0f49f43a6b8dffa1101e53543e751f8ef2b89e2554b820dfd556bc4a4ae3c3",
		}
	}
	return tool{"uv-0.14.0-py3-none-musllinux_1_1_x86_64.whl", "f8931a38a233d76dcd5ce36056d53d5e9cd3d68b0eecbd8a4efdf059abdd731c"}
}

func (t tool) name() string {
	name, _, _ := strings.Cut(t.file, "-")
	return index.Normalize(name)
}

func (t tool) matches(wheel []byte) bool { return fmt.Sprintf("%x", sha256.Sum256(wheel)) == t.sha256 }

// cached returns nil if the cache in dir has no sound copy.
func (t tool) cached(dir string) []byte {
	wheel, err := os.ReadFile(filepath.Join(dir, t.file))
	if err != nil || !t.matches(wheel) {
		return nil
	}
	return wheel
}

// download returns a tool's wheel. That is nil if neither the cache nor the index
// has it, as with a folder of wheels for grading offline.
func (in *installer) download(ctx context.Context, t tool) ([]byte, error) {
	wheel := t.cached(in.cacheDir)
	if wheel != nil {
		return wheel, nil
	}
	if err := in.pythonIndex(); err != nil {
		return nil, err
	}
	wheel, err := in.relay.Wheel(ctx, t.name(), t.file)
	if err != nil || !t.matches(wheel) {
		return nil, err
	}
	_ = atomic.WriteFile(filepath.Join(in.cacheDir, t.file), bytes.NewReader(wheel)) // the next fetch can download it again
	return wheel, nil
}

// unpack puts a tool into the sandbox, and returns its folder. That is "" if it cannot be had.
func (in *installer) unpack(ctx context.Context, t tool) (string, error) {
	wheel, err := in.download(ctx, t)
	if wheel == nil {
		return "", err
	}
	if err := in.sandbox.Put(ctx, toolsDir, []labs.File{{Path: t.file, Data: wheel}}); err != nil {
		return "", err
	}
	folder := toolsDir + "/" + t.name()
	_, err = in.run(ctx, python+" -m zipfile -e "+toolsDir+"/"+t.file+" "+folder)
	return folder, err
}
