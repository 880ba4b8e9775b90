package runner

import "example.com/lab/runner/internal/wire"

// readers remembers the threads that have taken a step's answers. It tells a thread that
// reads because it has asked from one that reads all the time and passes the lines on.
// Agent frameworks run their tools on threads of the first kind.
type readers struct {
	// last is the thread that took the last answer, and calls how many were open then.
	last, calls int
	// written has what each thread had written by its last answer.
	written map[int]int64
}

// answer notes that a thread is about to get an answer, while this many calls have no result.
func (r *readers) answer(reader wire.Thread, calls int) {
	if r.written == nil {
		r.written = map[int]int64{}
	}
	r.last, r.calls = reader.ID, calls
	r.written[reader.ID] = reader.Written
}

// hasAsked reports whether the reader has itself written enough for the prompt, since its last answer.
func (r *readers) hasAsked(reader wire.Thread, p prompt) bool {
	enough := len(p.lead)
	if p.questions > 1 {
		enough = len("(y/n)") // the lead may be that of another thread's question
	}
	return reader.Written-r.written[reader.ID] > int64(enough)
}

// isNextInLine reports whether one thread has taken the answer for one of several calls, and another now reads.
func (r *readers) isNextInLine(reader wire.Thread) bool {
	return r.calls > 1 && r.last != 0 && reader.ID != 0 && reader.ID != r.last
}
