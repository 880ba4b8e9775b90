package local

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"example.com/lab/labs"
	"example.com/lab/runner"
	"example.com/lab/runner/enginetest"
	"example.com/lab/runner/helper"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func prepared(t testing.TB, lab *labs.Lab) runner.Launcher {
	t.Helper()
	launcher, err := Engine{}.Prepare(t.Context(), lab)
	if err != nil {
		enginetest.Unavailable(t, err)
	}
	return launcher
}

// children lists this process's children, each of which is a pair.
func children(t *testing.T) []int {
	var pids []int
	for _, file := range glob("/proc/[0-9]*/status") {
		status, _ := os.ReadFile(file) // The process may have ended.
		if strings.Contains(string(status), fmt.Sprintf("\nPPid:\t%d\n", os.Getpid())) {
			pid, err := strconv.Atoi(filepath.Base(filepath.Dir(file)))
			must(t, err)
			pids = append(pids, pid)
		}
	}
	return pids
}

func TestConformance(t *testing.T) {
	prepared(t, enginetest.Lab(t))
	enginetest.Run(t, enginetest.Config{
		Engine:    Engine{},
		Remaining: func(t *testing.T) int { return len(children(t)) },
		Disrupt: func(t *testing.T) {
			for _, pid := range children(t) {
				must(t, syscall.Kill(pid, syscall.SIGKILL))
			}
		},
	})
}

// Root and other users get their namespaces in different ways, so root runs the
// tests again as someone else.
func TestAsUnprivilegedUser(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("the other tests have run unprivileged")
	}
	const uid = 54321
	home := openTempDir(t)
	binary, err := helper.Path(t.Context(), runtime.GOARCH, nil)
	must(t, err)
	copyProgram(t, binary, filepath.Join(home, ".cache/lab/helper", filepath.Base(binary)))
	copyProgram(t, "/proc/self/exe", filepath.Join(home, "test"))
	must(t, os.Chown(home, uid, uid))

	cmd := exec.CommandContext(t.Context(), filepath.Join(home, "test"), "-test.v")
	cmd.Dir, cmd.Env = home, []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "CI=" + os.Getenv("CI")}
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: uid, Gid: uid}}
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	if !strings.Contains(string(out), "--- PASS: TestConformance") {
		enginetest.Unavailable(t, errors.New(string(out)))
	}
}

// openTempDir returns a temporary folder that other users may enter.
func openTempDir(t *testing.T) string {
	dir := t.TempDir()
	must(t, os.Chmod(filepath.Dir(dir), 0o755))
	return dir
}

func copyProgram(t *testing.T, from, to string) {
	data, err := os.ReadFile(from)
	must(t, err)
	writeProgram(t, to, string(data))
}

func writeProgram(t *testing.T, file, text string) {
	must(t, os.MkdirAll(filepath.Dir(file), 0o755))
	must(t, os.WriteFile(file, []byte(text), 0o755))
}

func TestShowsInstallationsAndNothingElseOfTheHome(t *testing.T) {
	lab := enginetest.Lab(t)
	prepared(t, lab)
	cache, err := os.UserCacheDir()
	must(t, err)
	home := openTempDir(t)
	const (
		script = "#!/bin/sh\n"
		node   = ".nvm/versions/node/v22/"
		python = ".pyenv/versions/3.13/"
	)
	for name, text := range map[string]string{
		node + "bin/node":      script + `cat "$(dirname "$(realpath "$0")")/../lib/version"`,
		node + "lib/version":   "nvm's node\n",
		python + "bin/python3": script + "echo \"pyenv's python\"",
		python + "bin/pytest":  script + "echo \"pyenv's pytest\"",
		".pyenv/shims/python3": script + "echo $HOME/" + python + "bin/python3",
		".pyenv/shims/pytest":  script + "exit 1",
		".local/bin/tool":      script + "echo \"the user's tool\"",

		node + "etc/npmrc":     "private",
		".local/bin/other":     "private",
		".local/share/keyring": "private",
		".ssh/id_ed25519":      "private",
	} {
		writeProgram(t, filepath.Join(home, name), text)
	}
	must(t, os.Chmod(filepath.Join(home, node, "bin/node"), 0o777))
	t.Setenv("XDG_CACHE_HOME", cache)
	t.Setenv("HOME", home)
	t.Setenv("HOST_ONLY", "private")
	t.Setenv("PATH", fmt.Sprintf("%[1]s/%[2]sbin:%[1]s/.pyenv/shims:%[1]s/.local/bin:/usr/bin:/bin", home, node))
	lab.Programs = []string{"pytest", "tool"}
	sandbox := enginetest.Open(t, prepared(t, lab), lab.Limits)

	for line, want := range map[string]string{
		"node; python3; pytest; tool":                                                      "nvm's node\npyenv's python\npyenv's pytest\nthe user's tool",
		"env | grep private; grep -rlx private /opt /home /tmp":                            "exit 1",
		"ls -d /etc/shadow /etc/ssh /etc/ssl/private /usr/src /root /var /sys 2>/dev/null": "exit 2",
		"touch $(realpath $(which node)) 2>&1 | grep -c Read-only":                         "1",
		"unshare --user true 2>/dev/null":                                                  "exit 1",
	} {
		if got := enginetest.Shell(t, sandbox, line); got != want {
			t.Errorf("%s\ngot  %q\nwant %q", line, got, want)
		}
	}
}

func TestRootIsNobodyOnTheHost(t *testing.T) {
	lab := enginetest.Lab(t)
	enginetest.Open(t, prepared(t, lab), lab.Limits)
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", children(t)[0]))
	must(t, err)
	for line := range strings.Lines(string(status)) {
		ids := strings.Fields(line)
		if os.Geteuid() == 0 && (ids[0] == "Uid:" || ids[0] == "Gid:" || ids[0] == "Groups:") && strings.Contains(line, "\t0") {
			t.Errorf("the sandbox has one of root's ids: %s", line)
		}
	}
}

func TestLabWithItsOwnImage(t *testing.T) {
	lab := enginetest.Lab(t)
	lab.Image = "own-image"
	prepared(t, lab)
	for want, programs := range map[string][]string{"does not list its programs": nil, "install no-such-tool": {"sh", "no-such-tool"}} {
		lab.Programs = programs
		if _, err := (Engine{}).Prepare(t.Context(), lab); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("programs %q: got %v, want an error with %q", programs, err, want)
		}
	}
}

// A sandbox forbids user namespaces, so it can stand in for a system that does.
func TestRestrictedNamespacesAreExplained(t *testing.T) {
	lab := enginetest.Lab(t)
	if os.Getenv("RESTRICTED") != "" {
		_, err := (&launcher{helper: helper.SandboxPath}).Start(t.Context())
		fmt.Println(err)
		return
	}
	lab.Limits = labs.DefaultLimits()
	sandbox := enginetest.Open(t, prepared(t, lab), lab.Limits)
	self, err := os.ReadFile("/proc/self/exe")
	must(t, err)
	must(t, sandbox.Put(t.Context(), "/tmp", []labs.File{{Path: "test", Data: self, Executable: true}}))
	got := enginetest.Shell(t, sandbox, "RESTRICTED=1 /tmp/test -test.run "+t.Name())
	if !strings.Contains(got, "does not let you set up user namespaces") {
		t.Errorf("got %q, want the cause and the remedy", got)
	}
}

func TestPairEndsWithItsInput(t *testing.T) {
	started, err := prepared(t, enginetest.Lab(t)).Start(t.Context())
	must(t, err)
	defer started.Close()
	// This is all that the pair sees of lab being killed.
	must(t, started.(*pair).ai.Writer.(io.Closer).Close())
	_, err = io.Copy(io.Discard, started.Agent())
	must(t, err)
	<-started.(*pair).ended
}

func BenchmarkOpen(b *testing.B) {
	lab := enginetest.Lab(b)
	launcher := prepared(b, lab)
	for b.Loop() {
		sandbox, err := runner.Open(b.Context(), launcher, lab.Limits)
		must(b, err)
		must(b, sandbox.Close())
	}
}
