package live

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/rogpeppe/go-internal/lockedfile"

	"example.com/lab/mockllm/internal/neutral"
)

// Format is the version of the recording format that this package writes.
const Format = 1

const maxRecording = 64 << 20

// ErrNotRecording means that a file is something other than a recording.
var ErrNotRecording = errors.New(`it is not a recording, which is a JSON object of "format" and "exchanges"`)

// Recording is a file of live replies. It is safe for concurrent use, and
// several processes may record to one file.
type Recording struct {
	mu sync.Mutex
	// name is empty unless the recording is being written.
	name string
	contents
}

// contents is what a recording's file held when it was last read or written.
type contents struct {
	// all holds the exchanges oldest first, and byGist by the gist of their user message.
	all    []*exchange
	byGist map[string][]*exchange
	// end is where the last exchange ends.
	end int64
	// formatLast means that a tool has sorted the keys.
	formatLast bool
	written    fs.FileInfo
}

// Replay reads a recording, which it will not change.
func Replay(name string) (*Recording, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	r := &Recording{}
	if err := r.read(file); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return r, nil
}

// Record opens a recording for more exchanges, and makes it if it is absent.
// It leaves any other file as it is.
func Record(name string) (*Recording, error) {
	whole, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	r := &Recording{name: whole}
	if err := r.extend(nil); err != nil {
		return nil, err
	}
	return r, nil
}

// Close does nothing: the file is open only while an exchange is added.
func (r *Recording) Close() error { return nil }

func (r *Recording) add(e *exchange) error {
	if r.name == "" {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.extend(e); err != nil {
		return fmt.Errorf("the reply was not recorded: %w", err)
	}
	return nil
}

// extend locks the file, takes in what others have written, and adds e unless it is nil.
func (r *Recording) extend(e *exchange) error {
	file, err := lockedfile.OpenFile(r.name, os.O_RDWR|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	defer file.Close()
	text, err := r.catchUp(file.File)
	if err != nil {
		return fmt.Errorf("%s: %w", r.name, err)
	}
	if e != nil {
		if len(r.all) > 0 {
			text.WriteString(",")
		}
		text.WriteString("\n    ")
		if err := json.Indent(text, neutral.Marshal(e), "    ", "  "); err != nil {
			return err
		}
	}
	if err := r.write(file.File, text.Bytes()); err != nil {
		return err
	}
	if e != nil {
		r.index(e)
	}
	r.written, err = file.Stat()
	return err
}

// catchUp reads the file if it has changed, and returns the start that an empty one lacks.
func (r *Recording) catchUp(file *os.File) (*bytes.Buffer, error) {
	var start bytes.Buffer
	now, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case now.Size() == 0:
		r.contents = contents{}
		fmt.Fprintf(&start, "{\n  \"format\": %d,\n  \"exchanges\": [", Format)
	case r.written == nil || now.Size() != r.written.Size() || !now.ModTime().Equal(r.written.ModTime()):
		var fresh Recording
		if err := fresh.read(file); err != nil {
			return nil, err
		}
		r.contents = fresh.contents
	}
	return &start, nil
}

// write puts text over the closing brackets and closes them again, so the file
// is whole JSON after every exchange.
func (r *Recording) write(file *os.File, text []byte) error {
	closing := "\n  ]\n}\n"
	if r.formatLast {
		closing = fmt.Sprintf("\n  ],\n  \"format\": %d\n}\n", Format)
	}
	if r.end+int64(len(text)+len(closing)) > maxRecording {
		return fmt.Errorf("%s is full at %d MB", r.name, maxRecording>>20)
	}
	if _, err := file.WriteAt(append(text, closing...), r.end); err != nil {
		return err
	}
	r.end += int64(len(text))
	return file.Truncate(r.end + int64(len(closing)))
}

func (r *Recording) index(e *exchange) {
	key := gist(e.User)
	if r.byGist == nil {
		r.byGist = map[string][]*exchange{}
	}
	r.all, r.byGist[key] = append(r.all, e), append(r.byGist[key], e)
}

// read keeps the finished exchanges of a file that was cut short.
func (r *Recording) read(file io.Reader) error {
	data, err := io.ReadAll(io.LimitReader(file, maxRecording+1))
	if err != nil {
		return err
	}
	if len(data) > maxRecording {
		return fmt.Errorf("it is larger than %d MB", maxRecording>>20)
	}
	text := bytes.TrimPrefix(data, []byte("\ufeff"))
	dec := json.NewDecoder(bytes.NewReader(text))
	if open, _ := dec.Token(); open != json.Delim('{') {
		return ErrNotRecording
	}
	format, listed := 0, false
	for format == 0 || !listed {
		key, _ := dec.Token()
		switch {
		case key == "format" && dec.Decode(&format) == nil && format > 0:
			if format > Format {
				return fmt.Errorf("it has format %d, and this lab reads recordings up to format %d; update lab", format, Format)
			}
		case key == "exchanges" && !listed:
			if err := r.readExchanges(dec); err != nil {
				return err
			}
			listed, r.formatLast = true, format == 0
		default:
			return ErrNotRecording
		}
	}
	r.end += int64(len(data) - len(text))
	return nil
}

func (r *Recording) readExchanges(dec *json.Decoder) error {
	if open, _ := dec.Token(); open != json.Delim('[') {
		return ErrNotRecording
	}
	for n := 1; ; n++ {
		r.end = dec.InputOffset()
		if !dec.More() {
			_, _ = dec.Token() // the closing bracket, which a cut file lacks
			return nil
		}
		var e exchange
		err := dec.Decode(&e)
		switch {
		case errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return fmt.Errorf("exchange %d: %w", n, err)
		case e.Reply.Role != "assistant" || e.Finish == "":
			return fmt.Errorf(`exchange %d: it needs a "reply" with the role "assistant", and a "finish"`, n)
		}
		r.index(&e)
	}
}
