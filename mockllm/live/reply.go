package live

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/lab/mockllm"
)

const maxCalls = 256

// reply gathers an upstream's answer, from one object or from events.
type reply struct {
	text   strings.Builder
	calls  []*call
	finish string
	usage  *mockllm.Usage
}

type call struct {
	index     int
	id, name  string
	arguments strings.Builder
}

// chunk is a completion or one of its events.
type chunk struct {
	Choices []struct {
		Message      *part  `json:"message"`
		Delta        part   `json:"delta"`
		FinishReason string `json:"finish_reason"`
	} `json:"choices"`
	Usage *mockllm.Usage `json:"usage"`
	Error any            `json:"error"`
}

type part struct {
	Content   string `json:"content"`
	Refusal   string `json:"refusal"`
	ToolCalls []struct {
		Index    int    `json:"index"`
		ID       string `json:"id"`
		Function struct {
			Name      string          `json:"name"`
			Arguments json.RawMessage `json:"arguments"`
		} `json:"function"`
	} `json:"tool_calls"`
}

func (r *reply) readWhole(body io.Reader) error {
	var c chunk
	if err := json.NewDecoder(body).Decode(&c); err != nil {
		return fmt.Errorf("its reply is not a chat completion: %w", err)
	}
	if len(c.Choices) == 0 || c.Choices[0].Message == nil {
		return errors.New("its reply holds no message")
	}
	r.finish, r.usage = c.Choices[0].FinishReason, c.Usage
	return r.add(*c.Choices[0].Message)
}

// readStream calls onEvent for each event, with the text that it adds.
func (r *reply) readStream(body io.Reader, onEvent func(text string)) error {
	lines := bufio.NewScanner(body)
	lines.Buffer(nil, maxReply)
	for lines.Scan() {
		data, ok := bytes.CutPrefix(lines.Bytes(), []byte("data:"))
		if !ok {
			continue
		}
		if string(bytes.TrimSpace(data)) == "[DONE]" {
			return nil
		}
		var c chunk
		if err := json.Unmarshal(data, &c); err != nil {
			return fmt.Errorf("it sent an event that is not a chat completion chunk: %w", err)
		}
		if c.Error != nil {
			return errors.New("it sent an error in its stream")
		}
		r.usage = cmp.Or(c.Usage, r.usage)
		if len(c.Choices) == 0 {
			continue
		}
		choice := c.Choices[0]
		r.finish = cmp.Or(choice.FinishReason, r.finish)
		if err := r.add(choice.Delta); err != nil {
			return err
		}
		onEvent(choice.Delta.Content + choice.Delta.Refusal)
	}
	if r.finish == "" {
		return cmp.Or(lines.Err(), errors.New("its stream ended early"))
	}
	return nil
}

func (r *reply) add(p part) error {
	r.text.WriteString(p.Content + p.Refusal)
	for _, piece := range p.ToolCalls {
		var c *call
		for _, earlier := range r.calls {
			if earlier.index == piece.Index {
				c = earlier
			}
		}
		// Some servers give every call the index 0, so a name starts a new one too.
		if c == nil || piece.Function.Name != "" && c.name != "" && (piece.ID != c.id || c.id == "") {
			if len(r.calls) == maxCalls {
				return fmt.Errorf("it made more than %d tool calls at once", maxCalls)
			}
			c = &call{index: piece.Index, id: piece.ID}
			r.calls = append(r.calls, c)
		}
		c.name = cmp.Or(c.name, piece.Function.Name)
		var arguments string
		if json.Unmarshal(piece.Function.Arguments, &arguments) != nil {
			arguments = string(piece.Function.Arguments) // some servers send an object
		}
		c.arguments.WriteString(arguments)
	}
	return nil
}

// answer gives every call an id that is new to the conversation, since a
// recording finds its place by them.
func (r *reply) answer(req *mockllm.Request, redact func(string) string) mockllm.Answer {
	taken := map[string]bool{"": true}
	for _, m := range req.Messages {
		taken[m.CallID] = true
	}
	message := mockllm.Message{Role: "assistant", Text: redact(r.text.String())}
	for _, c := range r.calls {
		if taken[c.id] {
			c.id = "call_" + rand.Text()
		}
		taken[c.id] = true
		message.Calls = append(message.Calls, mockllm.ToolCall{ID: redact(c.id), Name: redact(c.name), Arguments: redact(c.arguments.String())})
	}
	finish := "stop"
	switch {
	case r.finish == "length" || r.finish == "content_filter":
		finish = r.finish
	case len(message.Calls) > 0:
		finish = "tool_calls"
	}
	return mockllm.Answer{Reply: &message, Finish: finish, Usage: r.usage, Source: mockllm.Live}
}
