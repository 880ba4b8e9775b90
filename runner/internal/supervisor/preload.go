//go:build linux

package supervisor

import (
	_ "embed" // for the script that runs in Python
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"example.com/lab/runner/internal/wire"
)

//go:embed python/scan.py
var scanScript []byte

// preloadPatience bounds each wait for Python. Past it, the program starts cold.
const preloadPatience = 30 * time.Second

// importPlan is what python/scan.py finds in a program.
type importPlan struct {
	// Imports are statements that the program runs before it has any effect.
	Imports []string
	// Deferred allows the imports that an SDK makes only when it is first used.
	Deferred bool
	// Models are pydantic models that an SDK builds only when it first uses them, by their dotted paths.
	Models []string
}

// preloader keeps at most one fork server, from case to case and from person to person.
type preloader struct {
	// plan is that of the sealed app folder, for the request scanned.
	plan    importPlan
	scanned string
	// server was started for serves. If that failed, it is nil and is not tried again.
	server *forkServer
	serves string
}

// preload readies a fork server for a program, or ends the server if none is named.
// It replies whether one was or may have been running, and so has taken memory.
func (s *supervisor) preload(p wire.Preload, _ wire.Frame) (any, error) {
	if len(listProcesses()) > 0 {
		p = wire.Preload{} // a program could interfere with the server's start
	}
	env := environment(append(p.Env, "PWD="+wire.Project))
	request := fmt.Sprintf("%q %q", p.Script, p.PythonPath)
	if request != s.preloader.scanned {
		s.preloader.scanned, s.preloader.plan = request, s.children.scan(p, env)
	}
	plan := s.preloader.plan
	if len(plan.Imports) == 0 {
		return false, s.endForkServer()
	}
	wanted := fmt.Sprintf("%q %#v %q", p.Script, plan, env)
	current := s.preloader.server
	if wanted == s.preloader.serves && (current == nil || current.intact()) {
		return current != nil, nil
	}
	if err := s.endForkServer(); err != nil {
		return nil, err
	}
	server, err := s.children.startForkServer(p.Script, plan, env, s.watch.memoryLimit())
	s.preloader.server, s.preloader.serves = server, wanted
	if err != nil {
		return true, s.children.killEverything()
	}
	s.children.spare(server.pid)
	// What the imports have used is not the program's.
	_, err = s.sweep(s.children.killAll)
	return true, err
}

func (s *supervisor) endForkServer() error {
	server := s.preloader.server
	s.preloader.server, s.preloader.serves = nil, ""
	if server == nil {
		return nil
	}
	server.control.Close()
	return s.children.killEverything()
}

// forkFor returns a function that starts the command warm, or nil if it must start cold.
func (s *supervisor) forkFor(c wire.Command) func(streams []*os.File) (int, error) {
	server := s.preloader.server
	if server == nil || len(c.Argv) == 0 || c.PTY || c.Dir != wire.Project || !server.intact() {
		return nil
	}
	// An earlier step may have changed the program since it was scanned.
	if len(listProcesses()) > 0 || !maps.Equal(s.scratch.sealed, stampApp()) {
		return nil
	}
	env := environment(append(append(c.Env, c.ArgvEnv...), "PWD="+c.Dir))
	return func(streams []*os.File) (int, error) { return server.fork(c.Argv, env, streams) }
}

// scan returns an empty plan if anything goes wrong.
func (c *children) scan(p wire.Preload, env []string) (plan importPlan) {
	if p.Script == "" {
		return plan
	}
	run, err := c.startHook(scanScript, []string{"-c", "pass", p.Script, p.PythonPath}, env, nil)
	if err != nil {
		return plan
	}
	defer run.close()
	_ = run.output.SetReadDeadline(time.Now().Add(preloadPatience)) // a pipe takes deadlines
	printed, err := io.ReadAll(io.LimitReader(run.output, environmentRoom))
	if c.killAll() != nil || err != nil || json.Unmarshal(printed, &plan) != nil {
		return importPlan{}
	}
	return plan
}

// hookFolder holds a script while Python starts.
const hookFolder = "/dev/shm/lab-hook"

// hookRun is a Python that runs a script of ours as its sitecustomize.
type hookRun struct {
	pid           int
	input, output *os.File
}

// startHook gives Python pipes, as a step does, and control as its file 3 unless that is nil.
func (c *children) startHook(script []byte, arguments, env []string, control *os.File) (*hookRun, error) {
	python, err := exec.LookPath("python3")
	if err != nil {
		return nil, err
	}
	s, theirs, err := openStreams(wire.Command{})
	if err != nil {
		return nil, err
	}
	defer closeFiles(theirs...)
	s.outputs[1].file.Close() // both go to the first
	run := &hookRun{input: s.stdin, output: s.outputs[0].file}

	files := []uintptr{theirs[0].Fd(), theirs[1].Fd(), theirs[1].Fd()}
	if control != nil {
		files = append(files, control.Fd())
	}
	err = os.Mkdir(hookFolder, 0o700)
	if err == nil {
		err = os.WriteFile(hookFolder+"/sitecustomize.py", script, 0o600)
	}
	if err == nil {
		run.pid, err = syscall.ForkExec(python, append([]string{"python3"}, arguments...), &syscall.ProcAttr{
			Dir: wire.Project, Env: append(env, "PYTHONPATH="+hookFolder), Files: files, Sys: &syscall.SysProcAttr{Setsid: true},
		})
	}
	if err != nil {
		run.close()
		return nil, err
	}
	return run, nil
}

func (h *hookRun) hasPrinted() bool {
	var unread int32
	return ioctl(h.output, syscall.TIOCINQ, unsafe.Pointer(&unread)) != nil || unread > 0
}

func (h *hookRun) close() {
	closeFiles(h.input, h.output)
	_ = os.RemoveAll(hookFolder) // a reset removes what is left
}
