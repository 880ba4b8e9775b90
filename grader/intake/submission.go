package intake

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"example.com/lab/internal/base/msg"
	"example.com/lab/labs"
)

// Submission is a student's work, ready to run.
type Submission struct {
	// Files are sorted by path.
	Files []labs.File
	// Entry is the path of the program among Files, if the lab has an entry.
	// In a lab with a build step it may name the executable that the step makes.
	Entry string
	// Manifest is the submission.yaml by which the program starts, if lab worked out
	// some of it. It is not among Files.
	Manifest string
	// Guessed means that Entry and Manifest rest on the source alone. A runner tries them
	// before it grades, and may find a better way to start the program.
	Guessed bool
	// Repairs says what was mended or left out, a sentence each.
	Repairs []msg.Message
	// Course and Lab are what `lab start` or `lab submit` recorded, if anything.
	// They are the student's word, and must not choose what grades the work.
	Course, Lab string
}

// InvalidError says why a submission cannot be graded as it is.
type InvalidError struct {
	// Reason quotes the student's file names, so whoever shows it must escape it.
	Reason msg.Message
	// Files are set if all could be read, and only what they should hold is wrong.
	// A person can still mark them.
	Files []labs.File
}

func (e *InvalidError) Error() string { return e.Reason.Error() }

func (e *InvalidError) Unwrap() error { return e.Reason }

func invalid(why msg.Message) error { return &InvalidError{Reason: why} }

// Open takes in a folder, an archive (zip, or tar with gzip, xz, bzip2 or no compression) or a single file.
func Open(path string, lab *labs.Lab) (*Submission, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	n := new(names)
	items := []item{diskItem(path, n.decode(filepath.Base(path)), info)}
	if info.IsDir() {
		items, err = n.listFolder(path, nil)
		if err != nil {
			return nil, err
		}
	}
	return newAssembly(lab, n).assemble(items)
}

// FromFiles takes in files that are already in memory, such as a lab's
// solution. It does not change them.
func FromFiles(files []labs.File, lab *labs.Lab) (*Submission, error) {
	n, items := new(names), make([]item, len(files))
	for i, f := range files {
		name, err := n.clean(f.Path)
		if err != nil {
			return nil, err
		}
		mode := fs.FileMode(0o644)
		if f.Executable {
			mode = 0o755
		}
		items[i] = memoryItem(name, mode, f.Data)
	}
	return newAssembly(lab, n).assemble(items)
}

// Hash identifies the files, however they were packed.
func (s *Submission) Hash() string {
	h := sha256.New()
	for _, f := range s.Files {
		fmt.Fprintf(h, "%q %t %d\n", f.Path, f.Executable, len(f.Data))
		h.Write(f.Data)
	}
	return hex.EncodeToString(h.Sum(nil))
}

// item is an entry of a folder or an archive that has not been read yet. A
// folder is listed only if it is litter, in place of what it holds.
type item struct {
	path string
	mode fs.FileMode
	size int64
	open func() (io.ReadCloser, error)
}

func memoryItem(path string, mode fs.FileMode, data []byte) item {
	return item{path, mode, int64(len(data)), func() (io.ReadCloser, error) {
		return io.NopCloser(bytes.NewReader(data)), nil
	}}
}

// read returns the content of a regular file whose size has been checked.
func (it item) read() ([]byte, error) {
	r, err := it.open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	buf := bytes.NewBuffer(make([]byte, 0, it.size+bytes.MinRead))
	// Reading past the end makes a zip file check its checksum.
	if _, err := buf.ReadFrom(io.LimitReader(r, it.size+1)); err != nil {
		return nil, fmt.Errorf("%q: %w", it.path, err)
	}
	if int64(buf.Len()) != it.size {
		return nil, msg.New("intake.changed", "name", strconv.Quote(it.path))
	}
	return buf.Bytes(), nil
}
