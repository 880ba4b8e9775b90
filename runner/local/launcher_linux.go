package local

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sys/unix"

	"example.com/lab/labs"
	"example.com/lab/runner"
	"example.com/lab/runner/helper"
	"example.com/lab/runner/internal/jail"
)

const restrictedHint = `this system does not let you set up user namespaces. Use Docker, or ask an administrator to allow them:
  Ubuntu 24.04 and later: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
  others:                 sudo sysctl user.max_user_namespaces=15000
Inside a container, the container's own engine usually forbids them`

type launcher struct {
	helper string
	spec   string
	path   string
	image  string
}

func prepare(ctx context.Context, lab *labs.Lab, progress io.Writer) (runner.Launcher, error) {
	if err := checkKernel(); err != nil {
		return nil, err
	}
	programs := findPrograms(ctx, lab.Programs)
	if err := checkStandIn(lab, programs); err != nil {
		return nil, err
	}
	binary, err := helper.Path(ctx, runtime.GOARCH, progress)
	if err != nil {
		return nil, err
	}
	if binary, err = filepath.EvalSymlinks(binary); err != nil {
		return nil, err
	}

	budget := helper.BudgetFor(lab.Limits)
	shown := newView(programs, budget.Scratch)
	shown.binds[helper.SandboxPath] = binary
	// The model server's threads count against the same limit as the agent's.
	const modelThreads = 16
	spec, err := json.Marshal(jail.Spec{
		Helper: helper.SandboxPath, Binds: shown.binds, Links: shown.links,
		Scratch: budget.Scratch, Tasks: uint64(budget.AgentTasks) + modelThreads,
	})
	if err != nil {
		return nil, err
	}
	l := &launcher{
		helper: binary, spec: string(spec), path: strings.Join(shown.path, ":"),
		image: "host:" + fingerprint(programs),
	}
	trial, err := l.Start(ctx)
	if err != nil {
		return nil, err
	}
	return l, trial.Close()
}

// checkKernel refuses a kernel that counts a sandbox's processes together with
// all the others of its user.
func checkKernel() error {
	var system unix.Utsname
	if err := unix.Uname(&system); err != nil {
		return err
	}
	release := unix.ByteSliceToString(system.Release[:])
	var major, minor int
	if _, err := fmt.Sscanf(release, "%d.%d", &major, &minor); err != nil || major*1000+minor < 5014 {
		return fmt.Errorf("the local engine needs Linux 5.14 or later, and this is %s; use Docker", release)
	}
	return nil
}

// checkStandIn says whether the host can stand in for a lab's own image.
func checkStandIn(lab *labs.Lab, programs map[string]string) error {
	if lab.Image == "" && lab.Dockerfile == "" {
		return nil
	}
	if len(lab.Programs) == 0 {
		return errors.New("this lab has an image of its own and does not list its programs, so it needs Docker")
	}
	for _, name := range lab.Programs {
		if programs[name] == "" {
			return fmt.Errorf("this lab has an image of its own; use Docker, or install %s on this machine", name)
		}
	}
	return nil
}

func (l *launcher) Info() runner.Info {
	return runner.Info{
		Engine: "local", Image: l.image,
		Unenforced: []string{"CPU is not limited", "memory is watched, not capped"},
	}
}

// explain adds the remedy to the errors by which a system refuses namespaces.
// They may come from the helper, as text.
func explain(err error) error {
	for _, refusal := range []unix.Errno{unix.EPERM, unix.EACCES, unix.ENOSPC} {
		if strings.HasSuffix(err.Error(), refusal.Error()) {
			return fmt.Errorf("starting a local sandbox: %w: %s", err, restrictedHint)
		}
	}
	return fmt.Errorf("starting a local sandbox: %w", err)
}
