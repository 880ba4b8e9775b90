package live

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"
)

// Format is the version of the recording format that this package writes.
const Format = 1

const maxRecording = 64 << 20

// ErrNotRecording means that a file is something other than a recording.
var ErrNotRecording = errors.New(`it is not a recording, which is a JSON object of "format" and "exchanges"`)

// Recording is a file of live replies. It is safe for concurrent use.
type Recording struct {
	mu sync.Mutex
	// byGist holds the exchanges by the gist of their user message, oldest first.
	byGist map[string][]*exchange
	// file is nil unless the recording is being written. end is where its last
	// exchange ends.
	file *os.File
	end  int64
	// formatLast means that a tool has sorted the keys.
	formatLast bool
}

// Replay reads a recording, which it will not change.
func Replay(name string) (*Recording, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	r := &Recording{byGist: map[string][]*exchange{}}
	if err := r.read(file); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return r, nil
}

// Record opens a recording for more exchanges, and makes it if it is absent.
// It leaves any other file as it is. The caller must close the recording.
func Record(name string) (*Recording, error) {
	r := &Recording{byGist: map[string][]*exchange{}}
	info, err := os.Stat(name)
	fresh := errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0
	if !fresh {
		if r, err = Replay(name); err != nil {
			return nil, err
		}
	}
	if r.file, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE, 0o644); err != nil {
		return nil, err
	}
	var start []byte
	if fresh {
		start = fmt.Appendf(nil, "{\n  \"format\": %d,\n  \"exchanges\": [", Format)
	}
	if err := r.extend(start); err != nil {
		return nil, errors.Join(err, r.Close())
	}
	return r, nil
}

// Close ends the writing. The file is complete without it.
func (r *Recording) Close() error {
	if r.file == nil {
		return nil
	}
	return r.file.Close()
}

// extend writes text over the closing brackets and closes them again, so the
// file is whole JSON after every exchange.
func (r *Recording) extend(text []byte) error {
	closing := "\n  ]\n}\n"
	if r.formatLast {
		closing = fmt.Sprintf("\n  ],\n  \"format\": %d\n}\n", Format)
	}
	if r.end+int64(len(text)+len(closing)) > maxRecording {
		return fmt.Errorf("%s is full at %d MB", r.file.Name(), maxRecording>>20)
	}
	if _, err := r.file.WriteAt(append(text, closing...), r.end); err != nil {
		return err
	}
	r.end += int64(len(text))
	return r.file.Truncate(r.end + int64(len(closing)))
}

func (r *Recording) add(e *exchange) error {
	if r.file == nil {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	var text bytes.Buffer
	if len(r.byGist) > 0 {
		text.WriteString(",")
	}
	text.WriteString("\n    ")
	enc := json.NewEncoder(&text)
	enc.SetEscapeHTML(false)
	enc.SetIndent("    ", "  ")
	if err := enc.Encode(e); err != nil {
		return err
	}
	if err := r.extend(bytes.TrimRight(text.Bytes(), "\n")); err != nil {
		return fmt.Errorf("the reply was not recorded: %w", err)
	}
	r.index(e)
	return nil
}

func (r *Recording) index(e *exchange) {
	key := gist(e.User)
	r.byGist[key] = append(r.byGist[key], e)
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
		switch key, _ := dec.Token(); {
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
		switch err := dec.Decode(&e); {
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
