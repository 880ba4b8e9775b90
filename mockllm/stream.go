package mockllm

import (
	"bytes"
	"encoding/json"
	"fmt"
	"iter"
	"net/http"
	"strings"
)

// delta is what one event adds to a streamed reply.
type delta struct {
	Role      string     `json:"role,omitempty"`
	Content   *string    `json:"content,omitempty"`
	ToolCalls []wireCall `json:"tool_calls,omitempty"`
}

// stream encodes a completion as server-sent events.
type stream struct {
	head    string // what every event starts with
	data    bytes.Buffer
	encoder *json.Encoder // writes to data
	ends    []int         // where each event ends in data
}

func (c *completion) newStream() *stream {
	s := &stream{head: fmt.Sprintf(`data: {"id":%q,"object":"chat.completion.chunk","created":%d,"model":%s,"choices":[`,
		c.id, c.created, marshal(c.req.Model))}
	s.encoder = newEncoder(&s.data)
	s.data.Grow(4096)
	return s
}

func (s *stream) write(parts ...string) {
	for _, part := range parts {
		s.data.WriteString(part)
	}
}

func (s *stream) encode(v any) {
	if err := s.encoder.Encode(v); err != nil {
		panic(err)
	}
	s.data.Truncate(s.data.Len() - len("\n"))
}

// end finishes an event.
func (s *stream) end(tail string) {
	s.write(tail, "\n\n")
	s.ends = append(s.ends, s.data.Len())
}

func (s *stream) delta(d delta, finish string) {
	s.write(s.head, `{"index":0,"delta":`)
	s.encode(&d)
	s.write(`,"logprobs":null,"finish_reason":`)
	if finish == "" {
		s.write("null")
	} else {
		s.encode(finish)
	}
	s.end("}]}")
}

// take returns the events so far, which are valid until the next is added.
func (s *stream) take() []byte {
	s.ends = nil
	return s.data.Next(s.data.Len())
}

func (s *stream) open() { s.delta(delta{Role: "assistant", Content: new("")}, "") }

func (s *stream) text(text string) {
	for piece := range pieces(text) {
		s.delta(delta{Content: &piece}, "")
	}
}

// close adds the calls, the finish reason, the usage and the end mark.
func (s *stream) close(c *completion) {
	for i, call := range c.message.Calls {
		s.delta(delta{ToolCalls: []wireCall{{Index: &i, ID: call.ID, Type: "function", Function: wireFunction{Name: call.Name}}}}, "")
		for piece := range pieces(call.Arguments) {
			s.delta(delta{ToolCalls: []wireCall{{Index: &i, Function: wireFunction{Arguments: piece}}}}, "")
		}
	}
	s.delta(delta{}, c.finish)
	if c.req.streamUsage {
		s.write(s.head, `],"usage":`)
		s.encode(c.usage())
		s.end("}")
	}
	s.end("data: [DONE]")
}

// events encodes the whole reply. held is the number of events up to the end
// of hold, or zero if the text has no such part.
func (c *completion) events(hold string) (s *stream, held int) {
	s = c.newStream()
	s.open()
	text := c.message.Text
	if at := strings.Index(text, hold); hold != "" && at >= 0 {
		s.text(text[:at+len(hold)])
		text, held = text[at+len(hold):], len(s.ends)
	}
	s.text(text)
	s.close(c)
	return s, held
}

// pieces cuts a text between characters: in two at least, so that a client
// must join them, and in no more than a few hundred.
func pieces(text string) iter.Seq[string] {
	size := max(min(20, (len(text)+1)/2), len(text)/256, 4)
	return func(yield func(string) bool) {
		for text != "" {
			piece := prefix(text, size)
			if !yield(piece) {
				return
			}
			text = text[len(piece):]
		}
	}
}

func setStreamHeader(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "text/event-stream; charset=utf-8")
	w.Header().Set("Cache-Control", "no-cache")
}
