//go:build linux

package supervisor

import (
	_ "embed" // for the script that runs in Python
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"time"
)

//go:embed python/forkserver.py
var forkServerScript []byte

// forkServerPID is 0 while there is no fork server. That process is no program's:
// it is not listed, counted or killed with them.
var forkServerPID atomic.Int64

// The room that a fork server keeps for a program's arguments and for its environment.
const argumentRoom, environmentRoom = 8 << 10, 16 << 10

// forkServer is a Python that has imported packages, and forks to start a program.
// python/forkserver.py is its other half.
type forkServer struct {
	pid     int
	control *os.File
	// settings are those that a program can change from outside, as they were at first.
	settings string
}

// startForkServer returns once the imports are done. It fails if they print anything,
// or take too long or too much memory. No program may be running.
func (c *children) startForkServer(script string, plan importPlan, env []string, memory int64) (*forkServer, error) {
	sockets, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_SEQPACKET|syscall.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	_ = syscall.SetNonblock(sockets[0], true) // for deadlines; it is a valid file
	s := &forkServer{control: os.NewFile(uintptr(sockets[0]), "control")}
	theirs := os.NewFile(uintptr(sockets[1]), "control")
	lines := append([]string{strconv.FormatBool(plan.Deferred), strings.Join(plan.Models, " ")}, plan.Imports...)
	order := "LAB_PRELOAD=" + strings.Join(lines, "\n") + strings.Repeat(" ", environmentRoom)
	run, err := c.startHook(forkServerScript, []string{script, strings.Repeat(" ", argumentRoom)}, append(env, order), theirs)
	theirs.Close()
	if err != nil {
		s.control.Close()
		return nil, err
	}
	defer run.close()
	s.pid = run.pid

	err = s.awaitReady(memory)
	if err == nil && run.hasPrinted() {
		err = errors.New("the imports have printed something")
	}
	if err != nil {
		s.control.Close()
		return nil, err
	}
	s.settings = s.readSettings()
	return s, nil
}

func (s *forkServer) awaitReady(memory int64) error {
	for deadline := time.Now().Add(preloadPatience); time.Now().Before(deadline); {
		reply, err := s.receive(watchInterval)
		switch {
		case s.process().memory() > memory/3: // it counts in a fork and in that fork's parent
			return errors.New("the imports take too much memory")
		case reply == "ready":
			return nil
		case !errors.Is(err, os.ErrDeadlineExceeded):
			return errors.New("the imports have failed, or have effects")
		}
	}
	return errors.New("the imports take too long")
}

func (s *forkServer) process() process { return process{dir: fmt.Sprint("/proc/", s.pid), pid: s.pid} }

func (s *forkServer) receive(patience time.Duration) (string, error) {
	if err := s.control.SetReadDeadline(time.Now().Add(patience)); err != nil {
		return "", err
	}
	var reply [32]byte
	n, err := s.control.Read(reply[:])
	return string(reply[:n]), err
}

func (s *forkServer) readSettings() string {
	return content(s.process().dir+"/limits") + scheduling(s.process().dir)
}

// intact reports whether the server lives, and no program has changed what a fork inherits from it.
func (s *forkServer) intact() bool {
	return forkServerPID.Load() == int64(s.pid) && s.readSettings() == s.settings
}

// fork starts a program as the supervisor's child, in a session of its own. It
// returns 0 if the program must start cold. After an error the server is of no more use.
func (s *forkServer) fork(argv, env []string, streams []*os.File) (pid int, err error) {
	request := strings.Join(append(append([]string{strconv.Itoa(len(argv))}, argv...), env...), "\x00")
	if len(request) > argumentRoom+environmentRoom {
		return 0, nil
	}
	_ = syscall.Kill(s.pid, syscall.SIGCONT) // a program may have stopped it
	rights := syscall.UnixRights(int(streams[0].Fd()), int(streams[1].Fd()), int(streams[2].Fd()))
	socket, err := s.control.SyscallConn()
	if err != nil {
		return 0, err
	}
	var unsent error
	err = socket.Control(func(fd uintptr) {
		unsent = syscall.Sendmsg(int(fd), []byte(request), rights, nil, syscall.MSG_NOSIGNAL)
	})
	if err := errors.Join(err, unsent); err != nil {
		return 0, err
	}
	reply, err := s.receive(preloadPatience)
	if err != nil || reply == "cold" {
		return 0, err
	}
	return strconv.Atoi(reply)
}
