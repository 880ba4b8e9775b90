package agent

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/lab/agent/internal/shell"
)

var errDeclined = errors.New("the user declined this call")

// guard returns an error if a call must not run. A yes holds for one call.
func (a *Agent) guard(ctx context.Context, tool Tool, arguments json.RawMessage) error {
	question, err := a.judge(tool, arguments)
	if err == nil && question != "" && !a.cfg.Confirm(ctx, question) {
		return errDeclined
	}
	return err
}

// judge is the whole policy. It refuses a call with an error, leaves it to the
// user with a question, or allows it with neither. A tool that it does not
// know gets a question, so a new one is guarded from the start.
func (a *Agent) judge(tool Tool, arguments json.RawMessage) (question string, err error) {
	switch tool.Name {
	case "read":
		return "", nil // the workspace refuses what is outside or secret
	case "write", "edit":
		args, err := decode[pathArgs](arguments)
		if err != nil {
			return "", err
		}
		return a.judgeChange(args.Path, arguments)
	case "bash":
		args, err := decode[bashArgs](arguments)
		if err != nil || shell.ReadOnly(args.Command, a.readable) {
			return "", err
		}
		return "Run this command?\n" + args.Command, nil
	}
	if tool.Harmless {
		return "", nil
	}
	return fmt.Sprintf("Call %s?\n%s", tool.Name, arguments), nil
}

func (a *Agent) judgeChange(path string, arguments json.RawMessage) (question string, err error) {
	rel, err := a.project.Resolve(path)
	if err != nil {
		return "", err
	}
	rel = filepath.ToSlash(rel)
	within := func(dir string) bool {
		return dir == "." || strings.HasPrefix(strings.ToLower(rel)+"/", strings.ToLower(dir)+"/")
	}
	switch {
	case slices.ContainsFunc(a.protected, within):
		return "", fmt.Errorf("%s is protected and must stay as it is", path)
	case within(instructionsFile), within(skillsDir), slices.ContainsFunc(strings.Split(rel, "/"), hidden):
		return fmt.Sprintf("Change %s, which may steer this agent or other programs?\n%s", rel, arguments), nil
	}
	return "", nil
}

// hidden reports whether name is that of a dotfile, such as .git or .mcp.json.
func hidden(name string) bool {
	return len(name) > 1 && name[0] == '.' && name[1] != '.'
}

func (a *Agent) readable(path string) bool {
	_, err := a.project.Resolve(path)
	return err == nil
}
