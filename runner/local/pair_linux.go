package local

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"example.com/lab/runner"
	"example.com/lab/runner/internal/jail"
)

// A pair is one child process, the model server. As PID 1 of the namespace that
// holds the agent's, it takes everything with it when it ends. It ends when its
// input closes, which is so even if this process is killed.
type pair struct {
	cmd       *exec.Cmd
	ended     chan struct{}
	agent, ai stream
	files     []*os.File
}

type stream struct {
	io.Reader
	io.Writer
}

func (l *launcher) Start(ctx context.Context) (runner.Pair, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	var r, w [5]*os.File
	const aiIn, aiOut, agentIn, agentOut, status = 0, 1, 2, 3, 4
	for i := range r {
		var err error
		if r[i], w[i], err = os.Pipe(); err != nil {
			closeAll(append(r[:i:i], w[:i]...))
			return nil, err
		}
	}
	p := &pair{
		cmd: &exec.Cmd{
			Path: l.helper, Args: []string{"lab-helper", jail.OuterCommand, l.spec},
			Env: []string{"PATH=" + l.path}, Dir: "/", SysProcAttr: namespaces(),
			Stdin: r[aiIn], Stdout: w[aiOut], ExtraFiles: []*os.File{w[status], r[agentIn], w[agentOut]},
		},
		ended: make(chan struct{}),
		agent: stream{r[agentOut], w[agentIn]},
		ai:    stream{r[aiOut], w[aiIn]},
		files: []*os.File{w[aiIn], r[aiOut], w[agentIn], r[agentOut], r[status]},
	}
	err := p.cmd.Start()
	closeAll(append([]*os.File{r[aiIn], w[aiOut]}, p.cmd.ExtraFiles...))
	if err != nil {
		closeAll(p.files)
		return nil, explain(err)
	}
	go func() {
		_ = p.cmd.Wait() // Lost reads the outcome from ProcessState.
		close(p.ended)
	}()

	stop := context.AfterFunc(ctx, func() { p.Close() })
	cause, err := io.ReadAll(r[status])
	switch {
	case !stop():
		err = ctx.Err()
	case len(cause) > 0:
		err = explain(errors.New(string(cause)))
	}
	if err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func namespaces() *syscall.SysProcAttr {
	attr := &syscall.SysProcAttr{
		// Without a session of its own, the sandbox could reach the user's terminal.
		Setsid: true,
		Cloneflags: unix.CLONE_NEWUSER | unix.CLONE_NEWNS | unix.CLONE_NEWPID | unix.CLONE_NEWNET |
			unix.CLONE_NEWIPC | unix.CLONE_NEWUTS | unix.CLONE_NEWCGROUP,
	}
	if os.Geteuid() != 0 {
		attr.UidMappings = []syscall.SysProcIDMap{{ContainerID: jail.UID, HostID: os.Geteuid(), Size: 1}}
		attr.GidMappings = []syscall.SysProcIDMap{{ContainerID: jail.UID, HostID: os.Getegid(), Size: 1}}
		attr.AmbientCaps = []uintptr{unix.CAP_SYS_ADMIN, unix.CAP_NET_ADMIN, unix.CAP_SYS_RESOURCE, unix.CAP_SETPCAP}
		return attr
	}
	// Root's own id would pass the host's permission checks and process limit
	// even without capabilities. So root sets up as itself, and runs as nobody.
	const nobody = 65534
	attr.UidMappings = []syscall.SysProcIDMap{{Size: 1}, {ContainerID: jail.UID, HostID: nobody, Size: 1}}
	attr.GidMappings = attr.UidMappings
	attr.GidMappingsEnableSetgroups = true
	attr.Credential = &syscall.Credential{}
	return attr
}

func closeAll(files []*os.File) {
	for _, file := range files {
		file.Close()
	}
}

func (p *pair) Agent() io.ReadWriter { return p.agent }
func (p *pair) AI() io.ReadWriter    { return p.ai }

// Lost blames the engine if the model server has ended, since the student's
// program cannot signal it.
func (p *pair) Lost(ctx context.Context) error {
	select {
	case <-p.ended:
		return fmt.Errorf("the local sandbox was ended from outside (%v)", p.cmd.ProcessState)
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(time.Second): // The streams close a moment before the process is reaped.
		return nil
	}
}

func (p *pair) Close() error {
	_ = p.cmd.Process.Kill() // It may have ended already.
	closeAll(p.files)
	<-p.ended
	return nil
}
