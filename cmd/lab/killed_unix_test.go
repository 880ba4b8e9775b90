//go:build unix

package main

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"example.com/lab/docker"
	"example.com/lab/runner/enginetest"
)

const sleepyLab = `format: 1
id: "01"
slug: sleepy
title: Sleepy
checks:
  - {id: sleeps, title: Sleeps, steps: {run: sleep 600, timeout: 5m, exit: 0}}
`

func TestNoContainerOutlivesLab(t *testing.T) {
	t.Parallel()
	socket := dockerSocket(t)
	course := t.TempDir()
	if err := errors.Join(os.Mkdir(filepath.Join(course, "01-sleepy"), 0o755),
		os.WriteFile(filepath.Join(course, "01-sleepy", "lab.yaml"), []byte(sleepyLab), 0o644)); err != nil {
		t.Fatal(err)
	}
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL} {
		// The signal comes during the second request of a kind, the agent's.
		for moment, request := range map[string]string{"creating": "/create", "attaching": "/attach", "running": ""} {
			t.Run(signal.String()+" while "+moment, func(t *testing.T) {
				t.Parallel()
				relay := newRelay(t, socket, request)
				lab := exec.Command("lab", "run", "1", course, "--course", course, "--engine", "docker")
				lab.Env = append(os.Environ(), "DOCKER_HOST="+relay.host, "XDG_CONFIG_HOME="+t.TempDir())
				// A terminal signals the whole group.
				lab.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
				var output strings.Builder
				lab.Stdout, lab.Stderr = &output, &output
				if err := lab.Start(); err != nil {
					t.Fatal(err)
				}
				reached := eventually(relay.reached)
				_ = syscall.Kill(-lab.Process.Pid, signal) // If lab has ended, reached says so.
				close(relay.release)
				_ = lab.Wait()
				if !reached {
					t.Fatalf("lab never got that far:\n%s", &output)
				}

				gone := func() bool { return relay.docker("ps", "--all", "--quiet") == "" }
				if signal == syscall.SIGINT && !gone() {
					t.Error("lab ended before its containers were gone")
				}
				if !eventually(gone) {
					t.Errorf("containers remain:\n%s", relay.docker("ps", "--all"))
				}
			})
		}
	}
}

func dockerSocket(t *testing.T) string {
	engine, err := docker.Connect(t.Context(), docker.Options{})
	if err != nil {
		enginetest.Unavailable(t, err)
	}
	defer engine.Close()
	status, err := engine.Status(t.Context())
	socket, isSocket := strings.CutPrefix(engine.Host(), "unix://")
	if err != nil || !status.HasBase || !isSocket {
		enginetest.Unavailable(t, errors.Join(errors.New("needs a local Docker with a base image"), err))
	}
	return socket
}

func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

// A relay stands between lab and Docker. It learns the names of lab's containers,
// and holds back the answer to one request so that a signal comes just then.
type relay struct {
	host, hold string
	release    chan struct{}

	mu    sync.Mutex
	names []string
	seen  int
}

func newRelay(t *testing.T, socket, hold string) *relay {
	r := &relay{hold: hold, release: make(chan struct{})}
	server := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite: func(p *httputil.ProxyRequest) { p.Out.URL.Scheme, p.Out.URL.Host = "http", "docker" },
		Transport: &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) {
			return net.Dial("unix", socket)
		}},
		ModifyResponse: r.observe,
		FlushInterval:  -1,
		ErrorHandler:   func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	})
	t.Cleanup(server.Close)
	r.host = "tcp://" + server.Listener.Addr().String()
	return r
}

func (r *relay) observe(response *http.Response) error {
	url := response.Request.URL
	r.mu.Lock()
	if strings.HasSuffix(url.Path, "/containers/create") {
		r.names = append(r.names, url.Query().Get("name"))
	}
	held := false
	if r.hold != "" && strings.HasSuffix(url.Path, r.hold) {
		r.seen++
		held = r.seen == 2
	}
	r.mu.Unlock()
	if held {
		<-r.release
	}
	return nil
}

func (r *relay) reached() bool {
	r.mu.Lock()
	names, seen := r.names, r.seen
	r.mu.Unlock()
	if r.hold != "" || len(names) < 2 {
		return seen >= 2
	}
	processes, _ := exec.Command("docker", "top", names[1]).Output() // It fails until the agent runs.
	return strings.Contains(string(processes), "sleep 600")
}

// docker runs a command that lists containers, on only those of this lab.
func (r *relay) docker(args ...string) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, name := range r.names {
		args = append(args, "--filter", "name="+name)
	}
	out, err := exec.Command("docker", args...).CombinedOutput()
	if err != nil {
		return err.Error()
	}
	return string(out)
}
