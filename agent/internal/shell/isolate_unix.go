//go:build unix

package shell

import (
	"os/exec"
	"syscall"
)

// isolate gives cmd a session of its own, so that it cannot read the user's
// terminal and one signal reaches all that it starts.
func isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
