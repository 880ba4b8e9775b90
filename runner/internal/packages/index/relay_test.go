package index

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/lab/internal/base/indextest"
)

// watchedRelay keeps the error with which a relay gave up.
type watchedRelay struct {
	*Relay
	trouble error
}

// relayTo returns a relay with this process's variables, and no pip or npm to ask.
func relayTo(t *testing.T) *watchedRelay {
	t.Helper()
	t.Setenv("PATH", "")
	t.Setenv("npm_config_registry", "http://127.0.0.1:9")
	python, pythonErr := ForPython(t.Context(), nil)
	node, nodeErr := ForNode(t.Context(), nil)
	if err := errors.Join(pythonErr, nodeErr); err != nil {
		t.Fatal(err)
	}
	python.pause = 0
	r := &watchedRelay{}
	r.Relay = NewRelay(func(err error) { r.trouble = err })
	t.Cleanup(r.Close)
	r.UsePython(python)
	r.UseNode(node)
	return r
}

func get(r http.Handler, path string) (status int, body string) {
	w := httptest.NewRecorder()
	r.ServeHTTP(w, httptest.NewRequest(http.MethodGet, path, nil))
	return w.Code, w.Body.String()
}

func firstLink(page string) string {
	_, link, _ := strings.Cut(page, `href="`)
	return link[:max(0, strings.IndexAny(link, `#"`))]
}

func TestOnlyListedWheelsPass(t *testing.T) {
	x := indextest.Start(t)
	x.Use(t)
	x.AddFile("a-b", "a_b-2.0.tar.gz", []byte("source"))
	x.AddFile("a-b", "A.b-1.0-py3-none-any.whl", []byte("wheel"))
	r := relayTo(t)
	_, page := get(r, r.PythonPath()+"A_B/")
	if strings.Contains(page, "tar.gz") || strings.Contains(page, "127.0.0.1") || !strings.Contains(page, "#sha256=") {
		t.Errorf("the page is %s", page)
	}
	if _, body := get(r, firstLink(page)); body != "wheel" {
		t.Errorf("the wheel is %q", body)
	}
	x.Requests()
	for _, path := range []string{
		"/simple/a-b/", r.prefix + "/wheel/1/x.whl", r.prefix + "/wheel/-1/x.whl", r.PythonPath() + "..%2ffiles/",
		r.NodePath() + "..%2ffiles", r.NodePath() + "a/-/a-1.0.0.tgz", r.NodePath() + "-/whoami",
	} {
		if status, _ := get(r, path); status != http.StatusNotFound {
			t.Errorf("%s got %d", path, status)
		}
	}
	if asked := x.Requests(); len(asked) > 0 || r.trouble != nil {
		t.Errorf("the index was asked for %q: %v", asked, r.trouble)
	}
}

func TestALoginGoesOnlyToItsIndex(t *testing.T) {
	files := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write([]byte("login: " + r.Header.Get("Authorization")))
	}))
	defer files.Close()
	x := indextest.Start(t)
	x.Use(t)
	x.AddWheel("a", "1", nil)
	r := relayTo(t)
	_, page := get(r, r.PythonPath()+"a/")
	x.Break(func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, files.URL, http.StatusFound) })
	if _, body := get(r, firstLink(page)); body != "login: " {
		t.Errorf("another server got %q", body)
	}
}

func TestAFolderOfWheels(t *testing.T) {
	indextest.Start(t).Use(t)
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "a-1+cpu-py3-none-any.whl"), []byte("wheel"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PIP_NO_INDEX", "1")
	t.Setenv("PIP_FIND_LINKS", filepath.Join(dir, "missing")+" "+dir)
	r := relayTo(t)
	_, page := get(r, r.PythonPath()+"a/")
	if _, body := get(r, firstLink(page)); body != "wheel" {
		t.Errorf("the wheel is %q, on the page %s: %v", body, page, r.trouble)
	}
}

func TestAnIndexInTrouble(t *testing.T) {
	status := func(code int) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
	}
	for want, fault := range map[string]http.HandlerFunc{
		"answered with status 503": status(http.StatusServiceUnavailable),
		"answered with status 404": status(http.StatusNotFound), // for a file that it has listed
		"check the login":          status(http.StatusUnauthorized),
		"cannot be reached":        func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"unexpected EOF":           func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "9") },
		"larger than 500MB":        func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "600000000") },
		"sent nothing for":         func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		"sent nothing for 0": func(w http.ResponseWriter, r *http.Request) {
			w.(http.Flusher).Flush()
			<-r.Context().Done()
		},
		"answered with status 302": func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, "file://"+os.DevNull, http.StatusFound)
		},
	} {
		x := indextest.Start(t)
		x.Use(t)
		x.AddWheel("a", "1", nil)
		r := relayTo(t)
		_, page := get(r, r.PythonPath()+"a/")
		x.Break(fault)
		if strings.HasPrefix(want, "sent nothing") {
			r.python.Load().patience = 50 * time.Millisecond
		}
		get(r, firstLink(page))
		if err := r.trouble; err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), indextest.Password) {
			t.Errorf("got %v, want %q and no password", err, want)
		}
	}
}

func TestAnIndexThatAsksForPatience(t *testing.T) {
	x := indextest.Start(t)
	x.Use(t)
	x.AddWheel("a", "1", nil)
	began := time.Now()
	x.Break(func(w http.ResponseWriter, _ *http.Request) {
		if time.Since(began) > 900*time.Millisecond {
			x.Break(nil)
		}
		w.Header().Set("Retry-After", "1")
		w.WriteHeader(http.StatusTooManyRequests)
	})
	if project, err := relayTo(t).Project(t.Context(), "a"); !project.HasWheel() {
		t.Errorf("the relay gave up: %v", err)
	}
}

func TestOnlyAnIndexThatWorksIsBelieved(t *testing.T) {
	x := indextest.Start(t)
	x.Use(t)
	x.AddWheel("a", "1", nil)
	forbidding := indextest.Start(t)
	forbidding.Break(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) })
	for want, variable := range map[string][2]string{
		"":                 {"PIP_FIND_LINKS", t.TempDir()},
		"missing or empty": {"PIP_FIND_LINKS", t.TempDir() + "/missing"},
		"status 403":       {"PIP_EXTRA_INDEX_URL", forbidding.URL},
		"lists no package": {"PIP_EXTRA_INDEX_URL", x.URL + "/wrong"},
	} {
		t.Run(want, func(t *testing.T) {
			t.Setenv(variable[0], variable[1])
			r := relayTo(t)
			missing, err := r.Project(t.Context(), "b")
			if err != nil {
				t.Fatal(err)
			}
			doubt := r.PythonDoubt(t.Context(), missing)
			if (doubt == nil) != (want == "") || doubt != nil && !strings.Contains(doubt.Error(), want) {
				t.Errorf("the doubt is %v", doubt)
			}
			if found, err := r.Project(t.Context(), "a"); !found.HasWheel() {
				t.Errorf("the index that works was not used: %v", err)
			}
		})
	}
}

// droppedDownload is the response of an installer that has stopped reading.
type droppedDownload struct{ http.ResponseWriter }

func (droppedDownload) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }

func TestADroppedDownloadIsNoTroubleOfTheIndex(t *testing.T) {
	x := indextest.Start(t)
	x.Use(t)
	x.AddFile("a", "a-1.0-py3-none-any.whl", []byte("wheel"))
	r := relayTo(t)
	_, page := get(r, r.PythonPath()+"a/")
	r.ServeHTTP(droppedDownload{httptest.NewRecorder()}, httptest.NewRequest(http.MethodGet, firstLink(page), nil))
	if r.trouble != nil {
		t.Errorf("the fetch ended with %v", r.trouble)
	}
}
