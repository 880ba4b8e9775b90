// Package lab holds the source of the program that runs inside a sandbox. It
// lies at the module's root because a package can embed only the files below it.
package lab

import "embed"

// HelperSource is what example.com/lab/runner/helper compiles. Use that package
// instead: the layout of these files may change.
//
//go:embed internal/base/frame internal/base/lazy mockllm/*.go mockllm/internal
//go:embed runner/internal/aiproc runner/internal/cmd runner/internal/codecache runner/internal/jail runner/internal/netprobe
//go:embed runner/internal/supervisor runner/internal/untar runner/internal/wire
var HelperSource embed.FS
