package mockllm

import "encoding/json"

// Request is a chat completion request, reduced to what decides the reply.
type Request struct {
	Model    string
	Messages []Message
	Tools    []Tool
	Stream   bool
}

// Message is one message of a conversation. The role "developer" reads as
// "system", and content that came in parts is joined into Text.
type Message struct {
	Role  string     `json:"role"`
	Text  string     `json:"text,omitempty"`
	Calls []ToolCall `json:"calls,omitempty"`
	// CallID is the call that a "tool" message answers.
	CallID string `json:"call_id,omitempty"`
}

// ToolCall is a tool call as it went over the wire.
type ToolCall struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Arguments string `json:"arguments"`
	// Label is the scripted call's label. It is set in the journal only.
	Label string `json:"label,omitempty"`
}

// Tool is a function that a request offers to the model.
type Tool struct {
	Name        string
	Description string
	Parameters  json.RawMessage
}
