package mockllm

import (
	"encoding/json"
	"net/http"
	"net/url"

	"example.com/lab/mockllm/internal/apis"
	"example.com/lab/mockllm/internal/chat"
	"example.com/lab/mockllm/internal/neutral"
)

// Request is a request to the model, on whichever wire, reduced to what decides the reply.
type Request struct {
	Model    string
	Messages []Message
	Tools    []Tool
	Stream   bool
	// Format is the JSON that the reply must be, or nil for plain text.
	Format *Format
}

// Format is a request for structured output.
type Format struct {
	// Schema is empty if any JSON object will do.
	Schema json.RawMessage
	Strict bool
}

// Message is one message of a conversation, with the role "system", "user",
// "assistant" or "tool". Content that came in parts is joined into Text.
type Message struct {
	Role  string     `json:"role"`
	Text  string     `json:"text,omitempty"`
	Calls []ToolCall `json:"calls,omitempty"`
	// CallID is the call that a "tool" message answers.
	CallID string `json:"call_id,omitempty"`
	// Refusal means that the model declines, with Text.
	Refusal bool  `json:"refusal,omitempty"`
	Extra   Extra `json:"extra,omitzero"`
}

// ToolCall is a tool call as it went over the wire.
type ToolCall struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Arguments string `json:"arguments"`
	// Label is the scripted call's label. It is set in the journal only.
	Label string `json:"label,omitempty"`
	// Custom means that Arguments is free text, for a custom tool.
	Custom bool  `json:"custom,omitempty"`
	Extra  Extra `json:"extra,omitzero"`
}

// Tool is a function that a request offers to the model.
type Tool struct {
	Name        string
	Description string
	Parameters  json.RawMessage
	// Custom means that it takes free text, and has no Parameters.
	Custom bool
}

// Usage counts the tokens of an exchange.
type Usage struct {
	// PromptTokens include CachedTokens, and CompletionTokens include ReasoningTokens.
	PromptTokens     int `json:"prompt_tokens"`
	CompletionTokens int `json:"completion_tokens"`
	TotalTokens      int `json:"total_tokens"`
	CachedTokens     int `json:"cached_tokens,omitempty"`
	ReasoningTokens  int `json:"reasoning_tokens,omitempty"`
	// Estimated means that the model gave no count, so four bytes were taken for a token.
	Estimated bool `json:"estimated,omitempty"`
	// Extra is the usage as the model wrote it.
	Extra Extra `json:"extra,omitzero"`
}

// Tokens counts the prompt's tokens and the reply's. It is zero if u is nil.
func (u *Usage) Tokens() int {
	if u == nil {
		return 0
	}
	return max(u.TotalTokens, u.PromptTokens+u.CompletionTokens)
}

// Extra is what a live model sent beside text and calls, such as its reasoning
// or a signature: a JSON object, and the Wire on which it means something.
type Extra = neutral.Extra

// Reason is a sentence as data: its ID and its Values. As a string it is English.
type Reason = neutral.Reason

// Answers is the value of a miss's [Reason] that lists the texts that the script
// does answer, if there are several.
const Answers = "answers"

// ParseRequest reads the body of a chat completion request. It ignores unknown
// fields, and does not judge whether the conversation is well formed. For a
// request in the journal use [Exchange.Request], which reads every wire.
func ParseRequest(body []byte) (*Request, error) {
	return read(chat.API.Name, &neutral.HTTPRequest{Body: body})
}

// parseTarget returns a request that was stored with its target as a string.
func parseTarget(target string, header http.Header, body []byte) *neutral.HTTPRequest {
	request := &neutral.HTTPRequest{Header: header, Body: body}
	if parsed, err := url.ParseRequestURI(target); err == nil {
		request.Path, request.Query = parsed.Path, parsed.Query()
	}
	return request
}

func read(wire string, request *neutral.HTTPRequest) (*Request, error) {
	asked, refused := apis.Named(wire).Wire.Read(request)
	if refused != nil {
		return nil, refused
	}
	return &Request{
		Model: asked.Model, Stream: asked.Stream, Format: (*Format)(asked.Format),
		Messages: each(asked.Messages, public), Tools: each(asked.Tools, func(t neutral.Tool) Tool { return Tool(t) }),
	}, nil
}

// The wires cannot import this package, so they have types of their own.

func public(m neutral.Message) Message {
	calls := each(m.Calls, func(c neutral.ToolCall) ToolCall { return ToolCall(c) })
	return Message{Role: m.Role, Text: m.Text, Calls: calls, CallID: m.CallID, Refusal: m.Refusal, Extra: m.Extra}
}

func (m *Message) neutral() neutral.Message {
	calls := each(m.Calls, func(c ToolCall) neutral.ToolCall { return neutral.ToolCall(c) })
	return neutral.Message{Role: m.Role, Text: m.Text, Calls: calls, CallID: m.CallID, Refusal: m.Refusal, Extra: m.Extra}
}

func each[From, To any](all []From, convert func(From) To) (converted []To) {
	for _, one := range all {
		converted = append(converted, convert(one))
	}
	return converted
}
