package shell

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// Run runs command in dir with no input, and writes both its streams to
// output. The error says why it did not exit with status 0. Whatever the
// command started ends with it, unless that left its process group.
func Run(ctx context.Context, dir, command string, output io.Writer) error {
	cmd := Command(ctx, dir, "bash", "-c", command)
	cmd.Stdout, cmd.Stderr = output, output
	if err := cmd.Start(); err != nil {
		return err
	}
	err := cmd.Wait()
	_ = cmd.Cancel() // fails if nothing is left, which is the usual case
	switch {
	case err == nil || errors.Is(err, exec.ErrWaitDelay):
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	}
	return err
}

// Command prepares a program that has no terminal, inherits no variable that
// looks like a secret, and is killed with its children when ctx ends.
func Command(ctx context.Context, dir, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = dir
	cmd.Env = slices.DeleteFunc(os.Environ(), secretVariable)
	cmd.WaitDelay = time.Second // for a child that keeps the output open
	isolate(cmd)
	return cmd
}

func secretVariable(entry string) bool {
	name, _, _ := strings.Cut(strings.ToUpper(entry), "=")
	return slices.ContainsFunc([]string{"KEY", "TOKEN", "SECRET", "PASSW", "CREDENTIAL"}, func(word string) bool {
		return strings.Contains(name, word)
	})
}
