package runner

import (
	"bytes"
	"io"
	"strings"
	"sync"
)

// questionMark is how a confirmation is known.
const questionMark = "(y/N)"

// transcript collects what a step prints, up to a limit, and finds in it the
// questions and the texts that a dialogue waits for.
type transcript struct {
	limit int
	// grew gets a value when there is new output.
	grew chan struct{}

	mu             sync.Mutex
	stdout, stderr []byte
	// both is the two streams in the order of their arrival.
	both    []byte
	flooded bool
}

func newTranscript(limit int) *transcript {
	return &transcript{limit: limit, grew: make(chan struct{}, 1)}
}

type writerFunc func([]byte)

func (f writerFunc) Write(p []byte) (int, error) {
	f(p)
	return len(p), nil
}

// writer appends to stream, which is one of the transcript's own.
func (t *transcript) writer(stream *[]byte) io.Writer {
	return writerFunc(func(p []byte) {
		t.mu.Lock()
		defer t.mu.Unlock()
		if room := t.limit - len(t.both); len(p) > room {
			p, t.flooded = p[:room], true
		}
		*stream, t.both = append(*stream, p...), append(t.both, p...)
		signal(t.grew)
	})
}

func (t *transcript) overLimit() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.flooded
}

// cursor is a reader's place in a transcript.
type cursor struct {
	// start is behind the text last found; scanned saves searching twice.
	start, scanned int
}

// sees reports whether text has appeared behind the cursor.
func (t *transcript) sees(c *cursor, text string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.find(c, text) >= 0
}

// pass moves the cursor behind the next text, if that has appeared.
func (t *transcript) pass(c *cursor, text string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	end := t.find(c, text)
	if end >= 0 {
		*c = cursor{start: end, scanned: end}
	}
	return end >= 0
}

// takeQuestion returns what was printed from the cursor to the end, or only to
// the question's mark if another question follows it.
func (t *transcript) takeQuestion(c *cursor) string {
	const longest = 16 << 10
	t.mu.Lock()
	defer t.mu.Unlock()
	end := t.find(c, questionMark)
	if end < 0 || !bytes.Contains(t.both[end:], []byte(questionMark)) {
		end = len(t.both)
	}
	shown := t.both[max(c.start, end-longest):end]
	*c = cursor{start: end, scanned: end}
	return string(shown)
}

// find returns the offset behind the next text, or -1.
func (t *transcript) find(c *cursor, text string) int {
	from := max(c.start, c.scanned-len(text))
	i := bytes.Index(t.both[from:], []byte(text))
	if i < 0 {
		c.scanned = len(t.both)
		return -1
	}
	return from + i + len(text)
}

// streams returns both streams; of a flood, only their starts and ends.
func (t *transcript) streams(terminal bool) (stdout, stderr string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	stdout, stderr = string(t.stdout), string(t.stderr)
	if terminal {
		stdout = strings.ReplaceAll(stdout, "\r\n", "\n")
	}
	if t.flooded {
		return ends(stdout), ends(stderr)
	}
	return stdout, stderr
}

func ends(text string) string {
	const kept = 4 << 10
	if len(text) <= 2*kept {
		return text
	}
	return text[:kept] + "\n…\n" + text[len(text)-kept:]
}
