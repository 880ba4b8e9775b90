// Package local runs sandboxes in Linux namespaces, with the host's own
// interpreters. It needs no Docker and no privileges.
package local

import (
	"context"
	"io"

	"example.com/lab/labs"
	"example.com/lab/runner"
)

// Engine is the local engine. Its zero value is ready to use.
type Engine struct {
	// Progress, if set, is told of slow work.
	Progress io.Writer
}

// Prepare finds the programs that the lab needs on this machine, and makes sure
// that a sandbox can be started here.
func (e Engine) Prepare(ctx context.Context, lab *labs.Lab) (runner.Launcher, error) {
	return prepare(ctx, lab, e.Progress)
}
