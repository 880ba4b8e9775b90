//go:build release

package helper

import (
	"context"
	"embed"
	"fmt"
	"io"
	"os"
)

// scripts/build-helpers.sh writes these files.
//
//go:embed prebuilt/amd64 prebuilt/arm64
var prebuilt embed.FS

// produce unpacks the helper into file.
func produce(_ context.Context, file, arch string, _ io.Writer) error {
	data, err := prebuilt.ReadFile("prebuilt/" + arch)
	if err != nil {
		return fmt.Errorf("releases run sandboxes on amd64 and arm64; for %s, build lab from source", arch)
	}
	return os.WriteFile(file, data, 0o755)
}
