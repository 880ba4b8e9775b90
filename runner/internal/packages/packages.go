// Package packages gets the Python and Node packages that a submission declares.
//
// The host only picks out the parts of the files that name packages. In a sandbox of
// their own, made from the image that grades, the makers' libraries read those, and
// uv and npm resolve and install. They reach the index only through package index,
// on the host. What they install is kept as a tar file, which an engine shows
// read-only to the sandboxes that grade.
//
// No code of the submission runs in a fetch, and a package's install script runs only
// after the index is cut off. A package that cannot be installed is replaced by its
// nearest version or left out, and the [grader.Packages] record says whose doing that is.
package packages

import (
	"cmp"
	"context"
	"io"
	"net/http"
	"path/filepath"
	"slices"
	"time"

	"example.com/lab/grader"
	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
)

// The folders of an archive, as a sandbox sees them. Node looks in NodeDir by
// itself, and PythonDir is Python's user base.
const (
	PythonDir = "/python"
	NodeDir   = "/node_modules"
)

// The limits of one submission's fetch.
const (
	maxDeclared  = 500
	maxFileSize  = 8 << 20
	maxInstalled = 1 << 30
	maxTime      = 10 * time.Minute
	// maxProblems is how many are reported.
	maxProblems = 10
)

// Limits are those of the sandbox that installs. It holds the downloads beside what it makes of them.
func Limits() labs.Limits {
	return labs.Limits{Memory: 2 << 30, Disk: 2 * maxInstalled, Processes: 256, CPUs: 2}
}

// Sandbox is where the installers run. Its methods are safe for concurrent use.
type Sandbox interface {
	Put(ctx context.Context, dir string, files []labs.File) error
	// Run runs a shell command to its end.
	Run(ctx context.Context, line string, stdout, stderr io.Writer) (exit int, err error)
	// Serve gives the sandbox's requests for url to index.
	Serve(ctx context.Context, index http.Handler) (url string, err error)
	Close() error
}

// Set is the outcome of a fetch.
type Set struct {
	// Archive is a tar file of [PythonDir] and [NodeDir], or "" if nothing is
	// installed. Its name changes with its content.
	Archive string
	// Sum is the checksum of its files. A sandbox that shows others has a damaged copy.
	Sum uint64
	// Record is for the evidence. It is nil if nothing was declared.
	Record *grader.Packages

	outcomeFile string
}

// Request asks for one submission's packages.
type Request struct {
	Lab   *labs.Lab
	Files []labs.File
	// Entry is the program's path among Files.
	Entry string
	// Saved, if it holds versions, is installed in place of the newest that fit.
	Saved *grader.Packages
	// Damaged, if set, is an earlier Set's Archive that must be made again.
	Damaged string
	// Image identifies the software of the sandbox that Start starts.
	Image string
	Start func(context.Context) (Sandbox, error)
	// Progress is told of a fetch, and not of what the cache has.
	Progress func(msg.Message)
}

// saved returns the versions to install again. Those that a failure was blamed on are not kept.
func (r Request) saved() grader.Versions {
	if r.Saved == nil || r.Saved.Provisional || r.Saved.Given != r.given() {
		return grader.Versions{}
	}
	return r.Saved.Versions
}

// given identifies the packages that the lab gives to everyone.
func (r Request) given() string {
	if len(r.Lab.Install) == 0 {
		return ""
	}
	return digest(r.Lab.Install)
}

// question is the key of an outcome.
func (r Request) question(d *declared) any { return []any{d, r.saved()} }

// Digest identifies what a submission declares. It is "" for nothing.
func Digest(lab *labs.Lab, files []labs.File, entry string) string {
	if d := collect(lab, files, entry); !d.empty() {
		return key(d)
	}
	return ""
}

// Get returns a submission's packages, and fetches them unless the cache has
// them. Several processes may call it at once. A failure is in the Set's Record.
func (c *Cache) Get(ctx context.Context, r Request) Set {
	d := collect(r.Lab, r.Files, r.Entry)
	set := Set{Record: &grader.Packages{Problems: d.Problems, Gaps: d.Gaps, Given: r.given()}}
	err := d.failure
	if err == nil && !d.empty() {
		err = c.fill(ctx, r, d, &set)
	}
	record := set.Record
	if err != nil {
		record.Versions = r.saved()
		record.Failure = new(msg.New("packages.not-fetched", "why", cmp.Or(context.Cause(ctx), err)))
	}
	if !r.saved().Empty() {
		record.Problems, record.Missing = r.Saved.Problems, r.Saved.Missing
		record.Gaps = withNew(r.Saved.Gaps, record.Gaps)
	}
	record.Problems = record.Problems[:min(len(record.Problems), maxProblems)]
	if d.empty() && err == nil && len(record.Problems)+len(record.Gaps) == 0 {
		return Set{}
	}
	return set
}

func (c *Cache) fill(ctx context.Context, r Request, d *declared, set *Set) error {
	s, err := r.store()
	if err != nil {
		return err
	}
	found, err := c.obtain(ctx, r, d, s)
	if err != nil {
		return err
	}
	record := set.Record
	record.Versions, record.Missing = found.Versions, found.Missing
	record.Problems = slices.Concat(record.Problems, found.Problems)
	record.Gaps = slices.Concat(record.Gaps, found.Gaps)
	set.outcomeFile = s.path(r.question(d), ".json")
	if found.Versions.Empty() {
		return nil
	}
	packed, ok := s.archive(found.Versions)
	if !ok {
		return msg.New("packages.damaged")
	}
	record.Gaps = append(record.Gaps, packed.Gaps...)
	set.Archive, set.Sum = filepath.Join(s.dir, packed.Name), packed.Sum
	return nil
}

// withNew adds to old the gaps of packages that it does not name yet.
func withNew(old, more []grader.Gap) []grader.Gap {
	all := slices.Clone(old)
	for _, gap := range more {
		if !slices.ContainsFunc(old, func(known grader.Gap) bool { return known.Name == gap.Name }) {
			all = append(all, gap)
		}
	}
	return all
}
