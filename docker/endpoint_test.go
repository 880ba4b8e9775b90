package docker

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// pingable returns the address of a server that answers a ping as an engine does.
func pingable(t *testing.T, osType string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Api-Version", "1.44")
		w.Header().Set("Ostype", osType)
	}))
	t.Cleanup(server.Close)
	return "tcp://" + server.Listener.Addr().String()
}

func TestConnectFindsTheEngine(t *testing.T) {
	current, named, direct := pingable(t, "linux"), pingable(t, "linux"), pingable(t, "linux")
	stopped := "unix://" + filepath.Join(os.TempDir(), "lab-no-such.sock")
	const plain = `{"auths": {}, "currentContext": "colima"}`
	for name, c := range map[string]struct{ config, context, host, want string }{
		"current context":           {config: plain, want: current},
		"as saved on Windows":       {config: "\ufeff" + plain + "\r\n", want: current},
		"DOCKER_CONTEXT wins":       {config: plain, context: "desktop", want: named},
		"DOCKER_HOST wins over all": {config: plain, context: "desktop", host: direct, want: direct},
		"unknown context":           {context: "gone", want: `the Docker context "gone" cannot be read`},
		"broken configuration":      {config: "{", want: "config.json: unexpected end"},
		"stopped":                   {host: stopped, want: "no Docker answers at " + stopped},
		"Windows containers":        {host: pingable(t, "windows"), want: "switch it to Linux containers"},
		"ssh":                       {host: "ssh://127.0.0.1", want: "ssh -L"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			must(t, os.WriteFile(filepath.Join(dir, "config.json"), []byte(c.config), 0o600))
			for context, host := range map[string]string{"colima": current, "desktop": named} {
				meta := filepath.Join(dir, "contexts", "meta", fmt.Sprintf("%x", sha256.Sum256([]byte(context))))
				must(t, os.MkdirAll(meta, 0o700))
				must(t, os.WriteFile(filepath.Join(meta, "meta.json"),
					fmt.Appendf(nil, `{"Name": %q, "Endpoints": {"docker": {"Host": %q}}}`, context, host), 0o600))
			}
			t.Setenv("DOCKER_CONFIG", dir)
			t.Setenv("DOCKER_CONTEXT", c.context)
			t.Setenv("DOCKER_HOST", c.host)

			engine, err := Connect(t.Context(), Options{})
			if err != nil {
				if !strings.Contains(err.Error(), c.want) || strings.HasPrefix(c.want, "tcp:") {
					t.Fatalf("got %v, want %s", err, c.want)
				}
				return
			}
			defer engine.Close()
			if engine.Host() != c.want || engine.api.ClientVersion() != "1.44" {
				t.Errorf("connected to %s with API %s, want %s with 1.44", engine.Host(), engine.api.ClientVersion(), c.want)
			}
		})
	}
}
