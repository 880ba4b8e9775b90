package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"example.com/lab/agent"
)

const usage = `Usage: lab-agent [-p TEXT] [flags]

A coding agent for the current folder. Without -p it holds a conversation, in
which /reset forgets what was said and /exit or Ctrl-D ends it.
OPENAI_BASE_URL and OPENAI_API_KEY say where the model is.

%s
Exit codes: 0 done, 1 rejected or failed, 2 usage, 3 model unavailable, 4 limit reached.
`

type options struct {
	agent.Config
	task   string
	stream bool
}

// parse reads the command line and the environment. It writes --help to help.
func parse(args []string, help io.Writer) (options, error) {
	var o options
	flags := pflag.NewFlagSet("lab-agent", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.Usage = func() { _, _ = fmt.Fprintf(help, usage, flags.FlagUsages()) }
	flags.StringVarP(&o.task, "prompt", "p", "", "do the task `TEXT`, print the last reply and exit")
	flags.StringVar(&o.Model, "model", cmp.Or(os.Getenv("OPENAI_MODEL"), "lab"), "the model's `NAME`; also OPENAI_MODEL")
	flags.BoolVar(&o.stream, "stream", false, "print all text as it arrives")
	flags.IntVar(&o.MaxTurns, "max-turns", agent.DefaultMaxTurns, "give a task up after `N` replies")
	flags.IntVar(&o.Budget, "budget", 0, "keep each request within `BYTES`")
	toolTimeout := flags.Float64("tool-timeout", agent.DefaultToolTimeout.Seconds(), "end a tool call after `SECONDS`")
	modelTimeout := flags.Float64("model-timeout", agent.DefaultModelTimeout.Seconds(), "give up on a model that is silent for `SECONDS`")
	flags.StringVar(&o.Verify, "verify", "", "accept a task only when `COMMAND` succeeds")
	flags.IntVar(&o.MaxRepairs, "max-repairs", 3, "send a failure of --verify back to the model at most `N` times")
	flags.StringArrayVar(&o.Protect, "protect", nil, "reject a task that changes `PATH` (repeatable)")
	if err := flags.Parse(args); err != nil {
		return o, err
	}
	o.ToolTimeout = time.Duration(*toolTimeout * float64(time.Second))
	o.ModelTimeout = time.Duration(*modelTimeout * float64(time.Second))
	o.stream = o.stream || o.task == "" && !flags.Changed("stream")
	if dir, err := os.UserConfigDir(); err == nil {
		o.TrustDir = filepath.Join(dir, "lab-agent", "trusted")
	}

	switch {
	case flags.NArg() > 0:
		return o, fmt.Errorf("unexpected argument %q; put the task in quotes after -p", flags.Arg(0))
	case flags.Changed("prompt") && strings.TrimSpace(o.task) == "":
		return o, errors.New("-p needs a task")
	case flags.Changed("verify") && strings.TrimSpace(o.Verify) == "":
		return o, errors.New("--verify needs a command")
	case o.MaxTurns < 1:
		return o, errors.New("--max-turns must be at least 1")
	case flags.Changed("budget") && o.Budget < 1:
		return o, errors.New("--budget must be at least 1")
	case o.MaxRepairs < 0:
		return o, errors.New("--max-repairs must not be negative")
	case o.ToolTimeout <= 0 || o.ModelTimeout <= 0:
		return o, errors.New("a timeout must be above 0 seconds")
	case os.Getenv("OPENAI_BASE_URL") == "" && os.Getenv("OPENAI_API_KEY") == "":
		return o, errors.New("set OPENAI_BASE_URL to your server, such as http://127.0.0.1:4000/v1, or OPENAI_API_KEY for OpenAI's")
	}
	return o, nil
}
