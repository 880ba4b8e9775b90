// Package index stands between the installers in a sandbox and the indexes that
// this machine's pip and npm are set up for.
//
// The sandbox can ask for a package's page by name, and for the files that such
// a page lists, and for nothing else. It never sees an address or a password.
package index

import (
	"context"
	"crypto/rand"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"

	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
)

// maxDownload bounds the files of one fetch, and maxPage each page.
const (
	maxDownload = 500 << 20
	maxPage     = 256 << 20
)

// Relay is the http.Handler that the installers talk to.
type Relay struct {
	mux *http.ServeMux
	// prefix is random, so that no package can name a file of the relay as a dependency.
	prefix string
	abort  func(error)

	python, node atomic.Pointer[Sources]
	count, size  atomic.Int64
	closed       atomic.Bool

	mu sync.Mutex
	// wheels and tarballs are the files that pages have listed.
	wheels   []*url.URL
	tarballs map[string]*url.URL
	projects map[string]Project
	// lacking holds the Node packages that the registry has said it lacks.
	lacking map[string]bool
}

// NewRelay returns a Relay that calls abort when there is no sense in going on.
func NewRelay(abort func(error)) *Relay {
	r := &Relay{
		mux: http.NewServeMux(), prefix: "/" + rand.Text(), abort: abort,
		projects: map[string]Project{}, tarballs: map[string]*url.URL{}, lacking: map[string]bool{},
	}
	r.mux.HandleFunc("GET "+r.PythonPath()+"{name}/{$}", r.servePython)
	r.mux.HandleFunc("GET "+r.NodePath()+"{name...}", r.serveNode)
	r.mux.HandleFunc("GET "+r.prefix+"/wheel/{number}/{name}", r.serveWheel)
	return r
}

// PythonPath is the path of pip's index.
func (r *Relay) PythonPath() string { return r.prefix + "/simple/" }

// NodePath is the path of npm's registry.
func (r *Relay) NodePath() string { return r.prefix + "/npm/" }

// UsePython opens [Relay.PythonPath].
func (r *Relay) UsePython(s *Sources) { r.python.Store(s) }

// UseNode opens [Relay.NodePath].
func (r *Relay) UseNode(s *Sources) { r.node.Store(s) }

func (r *Relay) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	if r.closed.Load() {
		http.NotFound(w, req)
		return
	}
	r.mux.ServeHTTP(w, req)
}

// Close cuts the sandbox off from the indexes. It may be called twice.
func (r *Relay) Close() {
	r.closed.Store(true)
	for _, s := range []*Sources{r.python.Load(), r.node.Load()} {
		if s != nil {
			s.client.CloseIdleConnections()
		}
	}
}

// Fetched counts the packages' files, and their bytes, so far.
func (r *Relay) Fetched() (files int, size int64) { return int(r.count.Load()), r.size.Load() }

// fail ends the fetch. An installer would go on without this page or file, and
// choose other versions than it does on a good day.
func (r *Relay) fail(w http.ResponseWriter, req *http.Request, err error) {
	if req.Context().Err() != nil {
		return // the installer has lost interest
	}
	r.abort(err)
	w.WriteHeader(http.StatusBadGateway)
}

func fileName(address *url.URL) string { return address.Path[strings.LastIndex(address.Path, "/")+1:] }

func (r *Relay) send(w http.ResponseWriter, req *http.Request, s *Sources, address *url.URL) {
	w.Header().Set("Content-Type", "application/octet-stream")
	installer := &watchedWriter{to: w}
	err := r.download(req.Context(), installer, s, address)
	// An installer that gives up on one package drops its other downloads, which may show before their contexts end.
	if err != nil && !installer.failed {
		r.fail(w, req, err)
	}
}

// watchedWriter notes whether a write has failed.
type watchedWriter struct {
	to     io.Writer
	failed bool
}

func (w *watchedWriter) Write(data []byte) (int, error) {
	n, err := w.to.Write(data)
	w.failed = w.failed || err != nil
	return n, err
}

func (r *Relay) download(ctx context.Context, w io.Writer, s *Sources, address *url.URL) error {
	tooLarge := msg.New("packages.download-too-large", "file", fileName(address), "limit", labs.Size(maxDownload))
	answer, err := s.get(ctx, address, "*/*")
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		return refusal(answer)
	}
	if r.size.Load()+answer.ContentLength > maxDownload {
		return tooLarge
	}
	for {
		n, err := io.CopyN(w, answer.Body, 1<<20)
		switch {
		case r.size.Add(n) > maxDownload:
			return tooLarge
		case err == io.EOF: //nolint:errorlint // CopyN returns it bare
			return nil
		case err != nil:
			return err
		}
	}
}
