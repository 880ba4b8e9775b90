package messages

import (
	"cmp"
	"encoding/json"
	"math"
	"strings"

	"example.com/lab/mockllm/internal/neutral"
)

// noSampling is the first version that refuses temperature, top_p and top_k.
const noSampling = "2026-10-21"

type request struct {
	Model    string `json:"model"`
	System   any    `json:"system"`
	Messages []struct {
		Role    string          `json:"role"`
		Content json.RawMessage `json:"content"`
	} `json:"messages"`
	Tools []struct {
		Type        string          `json:"type"`
		Name        string          `json:"name"`
		Description string          `json:"description"`
		InputSchema json.RawMessage `json:"input_schema"`
	} `json:"tools"`
	ToolChoice *struct {
		Type, Name string
		Serial     bool `json:"disable_parallel_tool_use"`
	} `json:"tool_choice"`
	Stop     any              `json:"stop_sequences"`
	Thread   *threadReference `json:"thread"`
	Thinking struct {
		Budget any `json:"budget_tokens"`
	} `json:"thinking"`
	Stream       bool   `json:"stream"`
	MaxTokens    *int   `json:"max_tokens"`
	Temperature  any    `json:"temperature"`
	TopP         any    `json:"top_p"`
	TopK         any    `json:"top_k"`
	OutputFormat format `json:"output_format"`
	OutputConfig struct {
		Format format `json:"format"`
	} `json:"output_config"`
}

type format struct {
	Schema json.RawMessage `json:"schema"`
}

// block is a part of a message's content.
type block struct {
	Type         string          `json:"type"`
	Text         string          `json:"text"`
	ID           string          `json:"id"`
	Name         string          `json:"name"`
	Input        json.RawMessage `json:"input"`
	ToolUseID    string          `json:"tool_use_id"`
	Content      any             `json:"content"`
	IsError      bool            `json:"is_error"`
	Source       any             `json:"source"`
	CacheControl *struct{}       `json:"cache_control"`
}

const maxName, maxCacheMarks, leastThinking = 128, 4, 1024

var (
	emptyContent  = neutral.Invalid("", "messages", "All messages must have content that is not empty, except for a last assistant message.")
	blankText     = neutral.Invalid("", "messages", "Text content blocks must be non-empty, and contain more than whitespace.")
	trailingSpace = neutral.Invalid("", "messages", "Final assistant content cannot end with trailing whitespace.")
	emptyError    = neutral.Invalid("", "messages", "The 'content' of a 'tool_result' cannot be empty if 'is_error' is true.")
	repeated      = neutral.Invalid("", "", "The names of tools and the ids of 'tool_use' blocks must be unique.")
)

// Read ignores unknown fields, which Anthropic refuses, because its list grows.
func (wire) Read(r *neutral.HTTPRequest) (*neutral.Asked, *neutral.Refusal) { return read(r, false) }

// read takes a request for a reply or, if counting, one to count its tokens, which has no limit on them.
func read(sent *neutral.HTTPRequest, counting bool) (*neutral.Asked, *neutral.Refusal) {
	var req request
	if refused := neutral.Decode(sent.Body, &req); refused != nil {
		return nil, refused
	}
	a := &neutral.Asked{Request: neutral.Request{Model: req.Model, Stream: req.Stream}, Native: req.Thread}
	r := reader{asked: a, seen: map[string]bool{}}
	r.faults.Require("model", req.Model != "")
	r.faults.Require("messages", len(req.Messages) > 0)
	if req.MaxTokens == nil && !counting {
		r.lacksMaxTokens(sent)
	}
	r.settings(&req, sent.Header.Get(versionHeader), counting)
	r.tools(&req)
	system, ok := neutral.Text(req.System)
	if !ok {
		return nil, neutral.BadBody.Because("model.bad-value", "field", `"system"`, "value", neutral.Quote(string(neutral.Marshal(req.System))))
	}
	if system != "" {
		a.Messages = append(a.Messages, neutral.Message{Role: "system", Text: system})
	}
	for i, m := range req.Messages {
		if m.Role != "user" && m.Role != "assistant" && m.Role != "system" {
			r.faults.Add(neutral.BadValue("messages.role", m.Role))
		}
		blocks, ok := blocksOf(m.Content)
		if len(blocks) == 0 && (m.Role != "assistant" || i < len(req.Messages)-1) {
			r.faults.Add(emptyContent.Because("model.no-content", "message", i+1))
		}
		r.checkBlocks(blocks, i+1, m.Role == "assistant" && i == len(req.Messages)-1)
		if !ok || !r.message(m.Role, blocks) {
			return nil, neutral.BadBody.Because("model.bad-content", "message", i+1)
		}
	}
	r.faults.AtMost("cache_control", r.cacheMarks, maxCacheMarks)
	a.Refused = cmp.Or(r.faults.First(), neutral.CheckPairs(a.Messages))
	return a, nil
}

func blocksOf(content json.RawMessage) (blocks []block, ok bool) {
	if len(content) > 0 && content[0] != '"' {
		err := json.Unmarshal(content, &blocks)
		return blocks, err == nil
	}
	var text string
	_ = json.Unmarshal(content, &text) // it is a string, or absent
	if text != "" {
		blocks = append(blocks, block{Type: "text", Text: text})
	}
	return blocks, true
}

type reader struct {
	asked  *neutral.Asked
	faults neutral.Faults
	seen   map[string]bool // names of tools and ids of calls
	// cacheMarks counts the blocks of messages that have cache_control.
	cacheMarks int
}

// checkBlocks finds what Anthropic refuses in the content of a message. A prefill is a last one of the assistant.
func (r *reader) checkBlocks(blocks []block, message int, prefill bool) {
	for i, b := range blocks {
		if b.CacheControl != nil {
			r.cacheMarks++
		}
		result, _ := b.Content.([]any)
		switch {
		case b.Type == "text" && b.Text == "":
			r.faults.Add(blankText.Because("model.blank-text", "message", message))
		case b.Type == "text" && strings.TrimSpace(b.Text) == "":
			// Only an objection, since other servers of this API write such blocks themselves.
			(*neutral.Faults)(&r.asked.Objections).Add(blankText.Because("model.blank-text", "message", message))
		case b.Type == "text" && prefill && i == len(blocks)-1 && strings.TrimRight(b.Text, " \t\r\n") != b.Text:
			r.faults.Add(trailingSpace.Because("model.trailing-space", "message", message))
		case b.Type == "tool_result" && b.IsError && (b.Content == nil || b.Content == "" || result != nil && len(result) == 0):
			r.faults.Add(emptyError.Because("model.no-content", "message", message))
		case b.Type == "image_url" || b.Type == "input_text" || b.Type == "output_text":
			r.faults.Add(neutral.BadValue("messages.content.type", b.Type))
		}
	}
}

// attachedTokens estimates a block that is no text of the message's own.
func attachedTokens(b *block) int {
	source, _ := b.Source.(neutral.Object)
	data, _ := source["data"].(string)
	switch {
	case source["type"] == "text":
		return neutral.Tokens(data)
	case source["type"] == "content":
		text, _ := neutral.Text(source["content"])
		return neutral.Tokens(text)
	case b.Type == "search_result":
		text, _ := neutral.Text(b.Content)
		return neutral.Tokens(text)
	case b.Type == "image" || b.Type == "document":
		return neutral.TokensPerAttachment
	}
	return neutral.AttachmentTokens(b.Content)
}

func (r *reader) unique(field, name string) {
	r.faults.Name(field, name, maxName)
	if r.seen[field+name] {
		r.faults.Add(repeated.Because("model.repeated", "field", neutral.Quote(field), "value", neutral.Quote(name)))
	}
	r.seen[field+name] = true
}

// lacksMaxTokens refuses a request that Anthropic or Ollama would get. For another
// host it only objects, since llama.cpp and relays such as new-api have a default.
func (r *reader) lacksMaxTokens(sent *neutral.HTTPRequest) {
	missing := neutral.Missing("max_tokens")
	if sent.Provider == "" || sent.Provider == "api.anthropic.com" || sent.ForOllama() {
		r.faults.Add(missing)
		return
	}
	r.asked.Objections = append(r.asked.Objections, missing)
}

func (r *reader) settings(req *request, version string, counting bool) {
	f := &r.faults
	if req.MaxTokens != nil {
		r.asked.MaxTokens = max(*req.MaxTokens, 0)
		f.Integer("max_tokens", float64(*req.MaxTokens), 0, math.MaxInt32)
	}
	for _, field := range [...]struct {
		name  string
		wrong bool
	}{
		{"max_tokens", req.MaxTokens != nil && counting},
		{"temperature", req.Temperature != nil && version >= noSampling},
		{"top_p", req.TopP != nil && version >= noSampling},
		{"top_k", req.TopK != nil && version >= noSampling},
	} {
		if field.wrong {
			f.Add(neutral.Invalid("", field.name, "'"+field.name+"' is not permitted here, in this version of the API.").
				Because("model.field-not-taken", "field", neutral.Quote(field.name), "version", neutral.Quote(version)))
		}
	}
	f.Integer("thinking.budget_tokens", req.Thinking.Budget, leastThinking, math.MaxInt32)
	f.Decimal("temperature", req.Temperature, 0, 1)
	f.Decimal("top_p", req.TopP, 0, 1)
	settings := &r.asked.Settings
	settings.Temperature, settings.TopP, settings.Stop = req.Temperature, req.TopP, neutral.Strings(req.Stop)
	if choice := req.ToolChoice; choice != nil {
		r.asked.Serial = choice.Serial
		switch choice.Type {
		case "auto":
		case "none":
			settings.ToolChoice = "none"
		case "any", "tool":
			settings.ToolChoice, settings.Tool = "required", choice.Name
		default:
			f.Add(neutral.BadValue("tool_choice.type", choice.Type))
		}
	}
	for _, format := range [...]format{req.OutputFormat, req.OutputConfig.Format} {
		if neutral.Given(format.Schema) {
			r.asked.Format = &neutral.Format{Schema: format.Schema, Strict: true}
		}
	}
}

// The schemas of the tools that Anthropic defines and the program runs.
const (
	bashSchema   = `{"type":"object","properties":{"command":{"type":"string"},"restart":{"type":"boolean"}}}`
	editorSchema = `{"type":"object","required":["command","path"],"properties":{"command":{"type":"string","enum":["view","create","str_replace","insert"]},` +
		`"path":{"type":"string"},"file_text":{"type":"string"},"old_str":{"type":"string"},"new_str":{"type":"string"}}}`
)

func (r *reader) tools(req *request) {
	for _, t := range req.Tools {
		switch {
		case t.Type == "" || t.Type == "custom":
			r.faults.Require("tools.input_schema", neutral.Given(t.InputSchema))
		case t.Type == "function":
			r.faults.Add(neutral.BadValue("tools.type", t.Type))
		case strings.HasPrefix(t.Type, "bash_"):
			t.InputSchema = json.RawMessage(bashSchema)
		case strings.HasPrefix(t.Type, "text_editor_"):
			t.InputSchema = json.RawMessage(editorSchema)
		default:
			continue // Anthropic runs it
		}
		r.unique("tools", t.Name)
		r.asked.Tools = append(r.asked.Tools, neutral.Tool{Name: t.Name, Description: t.Description, Parameters: t.InputSchema})
	}
}

// message gives each tool result a message of its own, and joins the rest.
func (r *reader) message(role string, blocks []block) bool {
	all := &r.asked.Messages
	// Calls stay open across neighbouring assistant messages, which Anthropic merges.
	joins := role == "assistant" && len(*all) > 0 && len((*all)[len(*all)-1].Calls) > 0
	var texts []string
	current := func() *neutral.Message {
		if !joins {
			*all, joins = append(*all, neutral.Message{Role: role}), true
		}
		return &(*all)[len(*all)-1]
	}
	flush := func() {
		if len(texts) > 0 {
			current().Text += strings.Join(texts, "\n")
		}
		texts = nil
	}
	for _, b := range blocks {
		r.asked.AttachedTokens += attachedTokens(&b)
		switch {
		case b.Type == "text":
			texts = append(texts, b.Text)
		case b.Type == "tool_use" && role == "assistant":
			r.unique("tool_use.id", b.ID)
			if len(b.Input) == 0 || b.Input[0] != '{' {
				r.faults.Add(neutral.BadValue("tool_use.input", string(b.Input)))
			}
			m := current()
			m.Calls = append(m.Calls, neutral.ToolCall{ID: b.ID, Name: b.Name, Arguments: string(b.Input)})
		case b.Type == "tool_result" && role == "user":
			text, ok := neutral.Text(b.Content)
			if !ok {
				return false
			}
			flush()
			*all, joins = append(*all, neutral.Message{Role: "tool", Text: text, CallID: b.ToolUseID}), false
		case b.Type == "" || b.Type == "tool_use" || b.Type == "tool_result":
			r.faults.Add(neutral.BadValue("messages.content.type", b.Type))
		default:
			current() // an image, or thinking
		}
	}
	flush()
	return true
}
