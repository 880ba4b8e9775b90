//go:build linux

// Package supervisor is PID 1 of the agent container. It puts files, starts
// commands, lists what they left and removes it, as the host tells it.
//
// It has the student's user id and shares the student's limits, so it must
// outlive whatever they do: it takes every signal, cannot be traced, and never
// needs a new thread.
package supervisor

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"

	"example.com/lab/internal/base/frame"
	"example.com/lab/runner/internal/codecache"
	"example.com/lab/runner/internal/wire"
)

// maxRequest bounds a request. The host splits files over several.
const maxRequest = 256 << 20

type supervisor struct {
	conn     *wire.Conn
	children *children
	watch    *watchdog
	scratch  scratch
	// path is the image's PATH.
	path string
	// pristine is from before the first program.
	pristine traces
	// packagesSum is 0 until the host has asked for it.
	packagesSum uint64
	preloader   preloader
}

// Run serves the host until in ends.
func Run(in io.Reader, out io.Writer) error {
	// Anywhere else, killing every process and emptying /tmp would hit the user's own.
	if os.Getpid() != 1 {
		return errors.New("the supervisor runs only as PID 1 of a sandbox")
	}
	if err := harden(); err != nil {
		return err
	}
	s := &supervisor{conn: frame.NewConn(in, out, maxRequest), path: os.Getenv("PATH")}
	s.children = newChildren(s.conn)
	s.watch = newWatchdog(s.children)
	return wire.Serve(s.conn, map[wire.Op]wire.Handler{
		wire.OpHello:      wire.With(s.hello),
		wire.OpLook:       wire.With(look),
		wire.OpChecksum:   wire.With(s.checksum),
		wire.OpPreload:    wire.With(s.preload),
		wire.OpPut:        wire.With(put),
		wire.OpRemove:     wire.With(remove),
		wire.OpSeal:       s.seal,
		wire.OpReset:      s.reset,
		wire.OpScrub:      s.scrub,
		wire.OpSnapshot:   s.scratch.snapshot,
		wire.OpRead:       wire.With(read),
		wire.OpStart:      wire.With(s.start),
		wire.OpInput:      wire.With(s.children.input),
		wire.OpCloseInput: wire.With(s.children.closeInput),
		wire.OpResize:     wire.With(s.children.resize),
		wire.OpKill:       wire.With(s.children.kill),
		wire.OpSettle:     s.settle,
		wire.OpStarved:    func(wire.Frame) (any, error) { return s.watch.starved(), nil },
		wire.OpComputed:   func(wire.Frame) (any, error) { return s.watch.computed(), nil },
		wire.OpWaits:      wire.With(s.waits),
		wire.OpListens:    wire.With(listens),
		wire.OpSweepStep:  func(wire.Frame) (any, error) { return s.sweep(s.children.killSteps) },
		wire.OpSweep:      func(wire.Frame) (any, error) { return s.sweep(s.children.killAll) },
	})
}

func harden() error {
	if _, _, errno := syscall.RawSyscall(syscall.SYS_PRCTL, syscall.PR_SET_DUMPABLE, 0, 0); errno != 0 {
		return fmt.Errorf("prctl: %w", errno)
	}
	// Caught rather than ignored, because children would inherit ignoring.
	signal.Notify(make(chan os.Signal, 1))
	syscall.Umask(0o022)
	reserveThreads(12)
	forbidKeys()
	return syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{})
}

// reserveThreads leaves n idle threads with the Go runtime, which would abort
// if it needed one while a fork loop holds every process id.
func reserveThreads(n int) {
	var locked, done sync.WaitGroup
	locked.Add(n)
	for range n {
		done.Go(func() {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			locked.Done()
			locked.Wait()
		})
	}
	done.Wait()
}

func (s *supervisor) hello(h wire.Hello, _ wire.Frame) (any, error) {
	path := append([]string{cmp.Or(h.Path, s.path)}, h.MorePath...)
	if err := os.Setenv("PATH", strings.Join(path, ":")); err != nil {
		return nil, err
	}
	s.scratch.size = h.Disk
	s.watch.setLimits(h.Memory, h.Processes)
	if err := makeFolders(); err != nil {
		return nil, err
	}
	if s.pristine == nil {
		s.pristine = readTraces()
	}
	return wire.Greeting{Arch: runtime.GOARCH, HasCodeCache: codecache.Present()}, nil
}

func look(programs []string, _ wire.Frame) (any, error) {
	return slices.DeleteFunc(programs, func(name string) bool {
		_, err := exec.LookPath(name)
		return err == nil
	}), nil
}

func (s *supervisor) start(c wire.Command, f wire.Frame) (any, error) {
	forked, err := s.children.start(f.ID, c, environment(c.Env), s.forkFor(c))
	if err != nil {
		return nil, err
	}
	s.watch.wake(forked)
	return nil, nil
}

func (s *supervisor) seal(f wire.Frame) (any, error) {
	s.preloader.scanned = ""
	return s.scratch.seal(f)
}

// environment is the image's own, less what engines add to it, under extra.
func environment(extra []string) []string {
	image := slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "HOSTNAME=") || strings.HasPrefix(v, "KUBERNETES_")
	})
	// Environ keeps the last of two values for one name.
	return (&exec.Cmd{Env: append(image, extra...)}).Environ()
}

func (s *supervisor) settle(wire.Frame) (any, error) {
	awaitRest()
	s.children.drain()
	return nil, nil
}

func (s *supervisor) sweep(kill func() error) (any, error) {
	if s.children.allExited() {
		awaitRest() // a child that was just killed is no leftover
	}
	left := listProcesses()
	s.watch.inspect(left)
	found := wire.Sweep{Leftovers: commandLines(s.children.ofSteps(left))}
	if diskFull() {
		s.watch.breach(wire.Disk)
	}
	killed := s.children.takeKilled()
	if err := kill(); err != nil {
		return nil, err
	}
	s.children.takeKilled()
	found.Broke, found.MachineFull = s.watch.restart(killed)
	return found, nil
}

func (s *supervisor) reset(wire.Frame) (any, error) {
	if _, err := s.sweep(s.children.killAll); err != nil {
		return nil, err
	}
	return s.scratch.reset()
}
