// Command lab-agent is the reference coding agent, for one task or a
// conversation. See docs/reference-agent.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/pflag"

	"example.com/lab/agent"
)

const (
	exitDone = iota
	exitFailed
	exitUsage
	exitUnavailable
	exitLimit
)

func main() {
	// Commands run in sessions of their own, so the agent must live to end them.
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM, syscall.SIGHUP)
	code := run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	stop()
	os.Exit(code)
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	user := newConsole(stdin, stdout, stderr)
	opts, err := parse(args, stdout)
	if errors.Is(err, pflag.ErrHelp) {
		return exitDone
	}
	if err != nil {
		user.complain(fmt.Errorf("%w (see lab-agent --help)", err))
		return exitUsage
	}
	opts.Confirm, opts.Log = user.confirm, log.New(user.err, "", 0)
	if opts.stream {
		opts.Stream = user.out
	}
	a, err := agent.New(ctx, opts.Config)
	if err != nil {
		user.complain(err)
		return exitUsage
	}
	defer func() { user.complain(a.Close()) }()

	// do runs one task. Ctrl-C ends that task, not the conversation.
	do := func(task string) int {
		ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
		defer stop()
		reply, err := a.Run(ctx, task)
		if err == nil && !opts.stream {
			_, err = fmt.Fprintln(user.out, reply)
		}
		user.complain(err)
		return exitCode(err)
	}
	if opts.task != "" {
		return do(opts.task)
	}
	for {
		line, ok := user.prompt(ctx, "you> ")
		switch task := strings.TrimSpace(line); {
		case !ok || task == "/exit":
			return exitDone
		case task == "/reset":
			a.Reset()
		case task != "":
			do(task)
		}
	}
}

func exitCode(err error) int {
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, agent.ErrUnavailable):
		return exitUnavailable
	case errors.Is(err, agent.ErrLimit):
		return exitLimit
	}
	return exitFailed
}
