package gemini

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/lab/mockllm/internal/neutral"
)

var emptyContent = neutral.Invalid("", "contents", "Each content must have 'parts' that are not empty.")

// Read leaves Asked.Native as the decoded body. Only with alt=sse is a stream one of events.
func (wire) Read(r *neutral.HTTPRequest) (*neutral.Asked, *neutral.Refusal) {
	body, refused := decode(r.Body)
	if refused != nil {
		return nil, refused
	}
	asked := read(body)
	asked.Model = modelOf(r.Path)
	asked.Stream = strings.HasSuffix(r.Path, streamGenerate) && r.Query.Get("alt") == "sse"
	return asked, nil
}

type reader struct {
	asked  *neutral.Asked
	faults neutral.Faults
	// open are the calls of the model's latest turn that have no result yet.
	open  []neutral.ToolCall
	calls int
	// said is the text of that turn.
	said *strings.Builder
}

// maxOpenCalls bounds the calls of one turn, among which each result is looked up.
const maxOpenCalls = 2048

func read(body object) *neutral.Asked {
	r := reader{asked: &neutral.Asked{Native: body}}
	if system := textOf(member(body, "systemInstruction")); system != "" {
		r.add(neutral.Message{Role: "system", Text: system})
	}
	contents := list(member(body, "contents"))
	r.faults.Require("contents", len(contents) > 0)
	for i, content := range contents {
		parts := list(member(content, "parts"))
		if len(parts) == 0 {
			r.faults.Add(emptyContent.Because("model.no-content", "message", i+1))
		}
		switch role := text(member(content, "role")); role {
		case "model":
			r.modelParts(parts)
		case "", "user", "tool", "function":
			r.userParts(parts)
		default:
			r.faults.Add(neutral.BadValue("contents.role", role))
		}
	}
	r.tools(body)
	r.settings(member(body, "generationConfig"))
	r.asked.Refused = cmp.Or(r.faults.First(), neutral.CheckPairs(withoutCallsAnsweredInText(r.asked.Messages)))
	unanswered := neutral.CheckPairs(r.asked.Messages)
	if unanswered != nil {
		r.asked.Objections = append(r.asked.Objections, unanswered)
	}
	return r.asked
}

// withoutCallsAnsweredInText leaves out the calls that a user's text follows directly.
// Some of Google's servers are reported to refuse that, but programs written for its API do it.
func withoutCallsAnsweredInText(messages []neutral.Message) []neutral.Message {
	messages = slices.Clone(messages)
	for i := 1; i < len(messages); i++ {
		if messages[i].Role == "user" {
			messages[i-1].Calls = nil
		}
	}
	return messages
}

func (r *reader) add(m neutral.Message) { r.asked.Messages = append(r.asked.Messages, m) }

// modelParts joins neighbouring contents of the model, since the SDKs keep each event of a stream as one.
func (r *reader) modelParts(parts []any) {
	if n := len(r.asked.Messages); n == 0 || r.asked.Messages[n-1].Role != "assistant" {
		r.add(neutral.Message{Role: "assistant"})
		r.open, r.said = nil, &strings.Builder{}
	}
	m := &r.asked.Messages[len(r.asked.Messages)-1]
	for _, part := range parts {
		if member(part, "thought") != true {
			r.said.WriteString(text(member(part, "text")))
			m.Text = r.said.String()
		}
		called := member(part, "functionCall")
		if called == nil {
			continue
		}
		r.calls++
		call := neutral.ToolCall{
			ID:        cmp.Or(text(member(called, "id")), "unnamed_"+strconv.Itoa(r.calls)),
			Name:      text(member(called, "name")),
			Arguments: argumentsOf(called),
		}
		m.Calls = append(m.Calls, call)
		r.faults.AtMost("parts", len(m.Calls), maxOpenCalls)
		if len(r.open) < maxOpenCalls {
			r.open = append(r.open, call)
		}
	}
}

func argumentsOf(call any) string {
	return string(neutral.ObjectOrEmpty(string(neutral.Marshal(member(call, "args")))))
}

// userParts puts a content's results before its text, whatever their order.
func (r *reader) userParts(parts []any) {
	speaks := false
	for _, part := range parts {
		result := member(part, "functionResponse")
		switch {
		case result != nil:
			r.add(neutral.Message{Role: "tool", CallID: r.answered(result), Text: resultText(member(result, "response"))})
		case member(part, "inlineData") != nil || member(part, "fileData") != nil:
			r.asked.AttachedTokens += neutral.TokensPerAttachment
			speaks = true
		default:
			speaks = true
		}
	}
	if speaks {
		r.add(neutral.Message{Role: "user", Text: textOf(object{"parts": parts})})
	}
}

// answered returns the id of the open call that a result belongs to: the one with
// its id, or else the first with its name. It is the result's own if there is none.
func (r *reader) answered(result any) string {
	id, tool := text(member(result, "id")), text(member(result, "name"))
	r.faults.Require("functionResponse.name", tool != "")
	at := slices.IndexFunc(r.open, func(c neutral.ToolCall) bool { return c.ID == id })
	if at < 0 {
		at = slices.IndexFunc(r.open, func(c neutral.ToolCall) bool { return c.Name == tool })
	}
	if at < 0 {
		return id
	}
	id = r.open[at].ID
	r.open = slices.Delete(r.open, at, at+1)
	return id
}

// resultText unwraps an object such as {"result": TEXT}, which is how a tool's text has to travel.
func resultText(response any) string {
	members, _ := response.(object)
	for _, value := range members {
		if wrapped, isText := value.(string); isText && len(members) == 1 {
			return wrapped
		}
	}
	return string(neutral.Marshal(response))
}

// tools passes over those that Google itself would run, such as googleSearch.
func (r *reader) tools(body object) {
	for _, tool := range list(member(body, "tools")) {
		for _, declared := range list(member(tool, "functionDeclarations")) {
			function := neutral.Tool{
				Name:        text(member(declared, "name")),
				Description: text(member(declared, "description")),
				Parameters:  schemaOf(declared, "parameters", "parametersJsonSchema"),
			}
			r.faults.Require("functionDeclarations.name", function.Name != "")
			r.asked.Tools = append(r.asked.Tools, function)
		}
	}
	calling := member(member(body, "toolConfig"), "functionCallingConfig")
	switch strings.ToUpper(text(member(calling, "mode"))) {
	case "NONE":
		r.asked.Settings.ToolChoice = "none"
	case "ANY":
		r.asked.Settings.ToolChoice = "required"
		if allowed := neutral.Strings(member(calling, "allowedFunctionNames")); len(allowed) == 1 {
			r.asked.Settings.Tool = allowed[0]
		}
	}
}

func (r *reader) settings(config any) {
	settings := &r.asked.Settings
	settings.Temperature = number(member(config, "temperature"))
	settings.TopP = number(member(config, "topP"))
	settings.Seed = member(config, "seed")
	settings.Stop = neutral.Strings(member(config, "stopSequences"))
	r.asked.MaxTokens = max(integer(member(config, "maxOutputTokens")), 0)
	r.faults.Decimal("temperature", settings.Temperature, 0, 2)
	r.faults.Decimal("topP", settings.TopP, 0, 1)
	if count := integer(member(config, "candidateCount")); count > 1 {
		r.faults.Add(neutral.BadValue("candidateCount", strconv.Itoa(count)))
	}
	if member(config, "responseMimeType") == "application/json" {
		r.asked.Format = &neutral.Format{Schema: schemaOf(config, "responseSchema", "responseJsonSchema")}
	}
}

// eachPart visits one kind of part, such as functionCall. Its value is nil if it is no object.
func eachPart(body object, kind string, visit func(role string, value object)) {
	for _, content := range list(member(body, "contents")) {
		for _, part := range list(member(content, "parts")) {
			if value := member(part, kind); value != nil {
				members, _ := value.(object)
				visit(text(member(content, "role")), members)
			}
		}
	}
}

// Expand gives calls back the ids that a client has dropped.
func (wire) Expand(_ *neutral.HTTPRequest, asked *neutral.Asked, kept *neutral.Memory) ([]byte, *neutral.Refusal) {
	ids, _ := neutral.RestoreCallIDs(&asked.Request, kept)
	body, changed := asked.Native.(object), false
	eachPart(body, "functionCall", func(role string, call object) {
		if role != "model" {
			return
		}
		if id := ids[0]; id != "" && call != nil && call["id"] != id {
			call["id"], changed = id, true
		}
		ids = ids[1:]
	})
	if !changed {
		return nil, nil
	}
	return neutral.Marshal(body), nil
}

func (wire) Keep(r *neutral.Reply, kept *neutral.Memory) { neutral.KeepCallIDs(r, kept) }
