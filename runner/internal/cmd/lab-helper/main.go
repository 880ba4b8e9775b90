//go:build linux

// Lab-helper is the one binary inside a sandbox. It imports only the standard
// library and the mock, so it holds no lab and compiles with no network.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"syscall"

	"example.com/lab/runner/internal/aiproc"
	"example.com/lab/runner/internal/codecache"
	"example.com/lab/runner/internal/jail"
	"example.com/lab/runner/internal/netprobe"
	"example.com/lab/runner/internal/supervisor"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "lab-helper:", err)
		os.Exit(1)
	}
}

// quietly runs a process that shares its CPUs with the student's program. Idle
// threads that look for work, or a thread that blocks on stdin and so wakes the
// runtime's monitor, would cost more than the work itself.
func quietly(serve func(io.Reader, io.Writer) error) error {
	runtime.GOMAXPROCS(1)
	if err := syscall.SetNonblock(syscall.Stdin, true); err != nil {
		return err
	}
	return serve(os.NewFile(uintptr(syscall.Stdin), "stdin"), os.Stdout)
}

func run(args []string) error {
	if len(args) == 0 {
		return errors.New("usage: lab-helper agent|ai|serve|journal")
	}
	switch args[0] {
	case "agent":
		return quietly(supervisor.Run)
	case "ai":
		return quietly(aiproc.Run)
	case jail.OuterCommand:
		return jail.Outer(args[len(args)-1])
	case jail.InnerCommand:
		return jail.Inner(args[len(args)-1])
	case netprobe.Command:
		return netprobe.Serve(os.Stdin, os.Stdout)
	case codecache.Command:
		return codecache.AddToImage(os.Stderr)
	case "serve":
		return aiproc.Standalone("/script.json", os.Stdout)
	case "journal":
		return aiproc.PrintJournal(os.Stdout)
	default:
		return fmt.Errorf("unknown role %q", args[0])
	}
}
