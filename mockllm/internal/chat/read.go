package chat

import (
	"cmp"
	"encoding/json"
	"math"

	"example.com/lab/mockllm/internal/neutral"
)

// request leaves the type of a field open where a wrong one is only an objection.
type request struct {
	Model               string    `json:"model"`
	Messages            []message `json:"messages"`
	Tools               []tool    `json:"tools"`
	Stream              bool      `json:"stream"`
	MaxTokens           int       `json:"max_tokens"`
	MaxCompletionTokens int       `json:"max_completion_tokens"`
	N                   *int      `json:"n"`
	StreamOptions       *struct {
		IncludeUsage bool `json:"include_usage"`
	} `json:"stream_options"`

	ResponseFormat    json.RawMessage `json:"response_format"`
	Temperature       any             `json:"temperature"`
	TopP              any             `json:"top_p"`
	PresencePenalty   any             `json:"presence_penalty"`
	FrequencyPenalty  any             `json:"frequency_penalty"`
	Logprobs          any             `json:"logprobs"`
	TopLogprobs       any             `json:"top_logprobs"`
	Stop              any             `json:"stop"`
	ToolChoice        any             `json:"tool_choice"`
	ParallelToolCalls any             `json:"parallel_tool_calls"`
}

type message struct {
	Role       string `json:"role"`
	Content    any    `json:"content"`
	Refusal    any    `json:"refusal,omitempty"`
	ToolCalls  []call `json:"tool_calls,omitempty"`
	ToolCallID string `json:"tool_call_id,omitempty"`
}

type tool struct {
	Type     any        `json:"type"`
	Function definition `json:"function,omitzero"`
	Custom   definition `json:"custom,omitzero"`
}

type definition struct {
	Name        string          `json:"name"`
	Description string          `json:"description,omitempty"`
	Parameters  json.RawMessage `json:"parameters,omitempty"`
	Strict      any             `json:"strict,omitempty"`
}

type call struct {
	Index    *int      `json:"index,omitempty"`
	ID       string    `json:"id,omitempty"`
	Type     string    `json:"type,omitempty"`
	Function *function `json:"function,omitempty"`
	Custom   *custom   `json:"custom,omitempty"`
}

type function struct {
	Name      string `json:"name,omitempty"`
	Arguments string `json:"arguments"`
}

type custom struct {
	Name  string `json:"name,omitempty"`
	Input string `json:"input"`
}

var (
	noMessages  = neutral.Invalid("missing_required_parameter", "messages", "'messages' must be a list of at least one message.")
	manyChoices = neutral.Invalid("unsupported_value", "n", "This model gives one choice for each request.")
	badTool     = neutral.Invalid("missing_required_parameter", "tools", "Each tool must have a 'function' or 'custom' object with a 'name'.")
	noContent   = neutral.Invalid("", "messages", "A message's 'content' must be a string or a list of parts, unless it has 'tool_calls'.")
	emptyCalls  = neutral.Invalid("empty_array", "messages", "'tool_calls' must not be an empty list.")
)

// Read ignores unknown fields, since other providers define their own.
func (wire) Read(r *neutral.HTTPRequest) (*neutral.Asked, *neutral.Refusal) {
	var req request
	if refused := neutral.Decode(r.Body, &req); refused != nil {
		return nil, refused
	}
	a := &neutral.Asked{
		Request:     neutral.Request{Model: req.Model, Stream: req.Stream, Messages: make([]neutral.Message, len(req.Messages))},
		MaxTokens:   max(req.MaxTokens, req.MaxCompletionTokens, 0),
		StreamUsage: req.StreamOptions != nil && req.StreamOptions.IncludeUsage,
		Serial:      req.ParallelToolCalls == false,
	}
	for i := range req.Messages {
		if !req.Messages[i].read(&a.Messages[i]) {
			return nil, neutral.BadBody.Because("model.bad-content", "message", i+1)
		}
		if r.Adapts && a.Messages[i].Role == "function" {
			a.Messages[i].Role = "user" // it names no call, and so is a result in text
		}
		a.AttachedTokens += neutral.AttachmentTokens(req.Messages[i].Content)
	}
	for i := range req.Tools {
		d := req.Tools[i].definition()
		a.Tools = append(a.Tools, neutral.Tool{Name: d.Name, Description: d.Description, Parameters: d.Parameters, Custom: d == &req.Tools[i].Custom})
	}
	var objections neutral.Faults
	a.Format = readFormat(req.ResponseFormat, &objections)
	req.object(a, &objections)
	a.Refused, a.Objections = req.check(a), objections
	// Ollama does not compare results with calls.
	if a.Refused == nil && !r.ForOllama() {
		a.Refused = neutral.CheckPairs(a.Messages)
	}
	return a, nil
}

func (t *tool) definition() *definition {
	if t.Type == "custom" && t.Custom.Name != "" {
		return &t.Custom
	}
	return &t.Function
}

func (w *message) read(m *neutral.Message) (ok bool) {
	m.Role, m.CallID = w.Role, w.ToolCallID
	if m.Role == "developer" {
		m.Role = "system"
	}
	for _, c := range w.ToolCalls {
		read := neutral.ToolCall{ID: c.ID}
		if c.Function != nil {
			read.Name, read.Arguments = c.Function.Name, c.Function.Arguments
		} else if c.Custom != nil {
			read.Name, read.Arguments, read.Custom = c.Custom.Name, c.Custom.Input, true
		}
		m.Calls = append(m.Calls, read)
	}
	if refusal, _ := w.Refusal.(string); refusal != "" && w.Content == nil {
		m.Text, m.Refusal = refusal, true
		return true
	}
	m.Text, ok = neutral.Text(w.Content)
	return ok
}

func readFormat(raw json.RawMessage, f *neutral.Faults) *neutral.Format {
	if !neutral.Given(raw) {
		return nil
	}
	var format struct {
		Type       string `json:"type"`
		JSONSchema struct {
			Name   string          `json:"name"`
			Schema json.RawMessage `json:"schema"`
			Strict bool            `json:"strict"`
		} `json:"json_schema"`
	}
	f.Add(neutral.Decode(raw, &format))
	switch format.Type {
	case "text":
	case "json_object":
		return &neutral.Format{}
	case "json_schema":
		f.Require("response_format.json_schema.name", format.JSONSchema.Name != "")
		if format.JSONSchema.Name != "" {
			f.Name("response_format", format.JSONSchema.Name, maxName)
		}
		if format.JSONSchema.Schema == nil {
			format.JSONSchema.Schema = json.RawMessage("{}")
		}
		return &neutral.Format{Schema: format.JSONSchema.Schema, Strict: format.JSONSchema.Strict}
	default:
		f.Add(neutral.BadValue("response_format.type", format.Type))
	}
	return nil
}

// check finds a field that makes a request impossible to answer.
func (r *request) check(a *neutral.Asked) *neutral.Refusal {
	switch {
	case r.Model == "":
		return neutral.Missing("model")
	case len(r.Messages) == 0:
		return noMessages.Because("model.missing-field", "field", `"messages"`)
	case r.N != nil && *r.N > 1:
		return manyChoices.Because("model.many-choices", "n", *r.N)
	}
	for i, t := range a.Tools {
		if t.Name == "" {
			return badTool.Because("model.nameless-function", "tool", i+1)
		}
	}
	return nil
}

const maxName, maxTools, maxCallID, maxStops = 64, 128, 40, 4

// object finds the rest of what OpenAI refuses.
func (r *request) object(a *neutral.Asked, f *neutral.Faults) {
	for i := range r.Tools {
		d := r.Tools[i].definition()
		f.Require("tools.type", r.Tools[i].Type != nil)
		f.Name("tools", d.Name, maxName)
		if d.Strict == true {
			f.Strict("invalid_function_parameters", "tools", d.Name, d.Parameters)
		}
	}
	for i := range r.Messages {
		m, read := &r.Messages[i], &a.Messages[i]
		if m.ToolCalls != nil && len(m.ToolCalls) == 0 {
			f.Add(emptyCalls.Because("model.empty-calls", "message", i+1))
		}
		if m.Content == nil && !read.Refusal && (m.Role != "assistant" || len(m.ToolCalls) == 0) {
			f.Add(noContent.Because("model.no-content", "message", i+1))
		}
		for _, c := range read.Calls {
			f.Name("messages", c.Name, maxName)
			f.Short("messages", c.ID, maxCallID)
		}
	}
	stops, _ := r.Stop.([]any)
	f.AtMost("stop", len(stops), maxStops)
	f.AtMost("tools", len(r.Tools), maxTools)
	f.Decimal("temperature", r.Temperature, 0, 2)
	f.Decimal("top_p", r.TopP, 0, 1)
	f.Decimal("presence_penalty", r.PresencePenalty, -2, 2)
	f.Decimal("frequency_penalty", r.FrequencyPenalty, -2, 2)
	f.Integer("top_logprobs", r.TopLogprobs, 0, 20)
	f.Integer("n", float64(*cmp.Or(r.N, new(1))), 1, 128)
	f.Integer("max_tokens", float64(cmp.Or(r.MaxTokens, r.MaxCompletionTokens, 1)), 1, math.MaxInt32)
	f.Needs("tool_choice", r.ToolChoice != nil, "tools", len(r.Tools) > 0)
	f.Needs("parallel_tool_calls", r.ParallelToolCalls != nil, "tools", len(r.Tools) > 0)
	f.Needs("stream_options", r.StreamOptions != nil, "stream", r.Stream)
	f.Needs("top_logprobs", r.TopLogprobs != nil, "logprobs", r.Logprobs == true)
	f.Format("response_format", a)
}
