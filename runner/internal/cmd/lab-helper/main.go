//go:build linux

// Lab-helper is the one binary inside a sandbox. It imports only the standard
// library and the mock, so it holds no lab and compiles with no network.
package main

import (
	"errors"
	"fmt"
	"os"

	"example.com/lab/runner/internal/aiproc"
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

func run(args []string) error {
	if len(args) == 0 {
		return errors.New("usage: lab-helper agent|ai|serve|journal")
	}
	switch args[0] {
	case "agent":
		return supervisor.Run(os.Stdin, os.Stdout)
	case "ai":
		return aiproc.Run(os.Stdin, os.Stdout)
	case jail.OuterCommand:
		return jail.Outer(args[len(args)-1])
	case jail.InnerCommand:
		return jail.Inner(args[len(args)-1])
	case netprobe.Command:
		return netprobe.Serve(os.Stdin, os.Stdout)
	case "serve":
		return aiproc.Standalone("/script.json", os.Stdout)
	case "journal":
		return aiproc.PrintJournal(os.Stdout)
	default:
		return fmt.Errorf("unknown role %q", args[0])
	}
}
