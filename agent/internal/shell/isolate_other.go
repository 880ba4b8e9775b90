//go:build !unix

package shell

import "os/exec"

// isolate does nothing where there are no sessions: cancelling cmd kills the
// program but not its children.
func isolate(*exec.Cmd) {}
