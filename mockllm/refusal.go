package mockllm

import (
	"fmt"
	"net/http"
	"strings"
)

// refusal is an error answer. Agents decide whether to retry by searching its
// message for words and numbers such as "500", so the message is fixed, and
// whatever comes from the request goes into why, which only the journal shows.
type refusal struct {
	status  int
	code    string
	param   string
	message string
	why     string
}

func (r refusal) because(format string, args ...any) *refusal {
	r.why = fmt.Sprintf(format, args...)
	return &r
}

var (
	noTurn = refusal{status: http.StatusBadRequest, code: "no_scripted_reply", param: "messages",
		message: "The model's script has no reply to this request. The server's log shows the nearest scripted turn."}
	overCap = refusal{status: http.StatusBadRequest, code: "request_cap_reached",
		message: "This run has used up its requests to the model."}
	badKey = refusal{status: http.StatusUnauthorized, code: "invalid_api_key",
		message: "Incorrect API key provided. Send it in the Authorization header, as Bearer YOUR_KEY."}
	noRoute = refusal{status: http.StatusNotFound, code: "unknown_url",
		message: "Unknown request URL. Chat requests are a POST to the base URL followed by /chat/completions."}
	badMethod = refusal{status: http.StatusMethodNotAllowed, code: "method_not_supported",
		message: "This URL does not accept that method."}
	tooLarge = refusal{status: http.StatusRequestEntityTooLarge, code: "request_too_large",
		message: "The request body is larger than this server accepts."}
	badBody = refusal{status: http.StatusBadRequest, code: "invalid_json",
		message: "We could not parse the JSON body of your request. It is not JSON, or a field has the wrong type."}
	noModel = refusal{status: http.StatusBadRequest, code: "missing_required_parameter", param: "model",
		message: "You must provide a model parameter."}
	noMessages = refusal{status: http.StatusBadRequest, code: "missing_required_parameter", param: "messages",
		message: "'messages' must be a list of at least one message."}
	manyChoices = refusal{status: http.StatusBadRequest, code: "unsupported_value", param: "n",
		message: "This model gives one choice for each request."}
	badRole = refusal{status: http.StatusBadRequest, code: "invalid_value", param: "messages",
		message: "A message's role must be 'system', 'developer', 'user', 'assistant' or 'tool'."}
	badTool = refusal{status: http.StatusBadRequest, code: "missing_required_parameter", param: "tools",
		message: "Each tool must have a 'function' object with a 'name'."}
	unansweredCall = refusal{status: http.StatusBadRequest, code: "unanswered_tool_call", param: "messages",
		message: "An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'."}
	orphanResult = refusal{status: http.StatusBadRequest, code: "orphan_tool_result", param: "messages",
		message: "Messages with role 'tool' must be a response to a preceding message with 'tool_calls'."}
)

func (r *refusal) write(w http.ResponseWriter) {
	kind := "invalid_request_error"
	switch {
	case r.status == http.StatusTooManyRequests:
		kind = "rate_limit_error"
	case r.status >= http.StatusInternalServerError:
		kind = "server_error"
	}
	writeJSON(w, r.status, map[string]any{"error": map[string]any{
		"message": r.message, "type": kind, "param": orNull(r.param), "code": orNull(r.code),
	}})
}

// statusFault is the error body of a scripted status.
func statusFault(status int) *refusal {
	switch status {
	case http.StatusUnauthorized:
		return &badKey
	case http.StatusTooManyRequests:
		return &refusal{status: status, code: "rate_limit_exceeded", message: "Rate limit reached. Please try again later."}
	}
	return &refusal{status: status, message: strings.TrimSpace("The request failed. " + http.StatusText(status))}
}

// check refuses what OpenAI's API refuses.
func (r *Request) check() *refusal {
	switch {
	case r.Model == "":
		return noModel.because(`the request has no "model"`)
	case len(r.Messages) == 0:
		return noMessages.because(`the request has no "messages"`)
	case r.choices > 1:
		return manyChoices.because("the request asks for %d choices", r.choices)
	}
	for i, t := range r.Tools {
		if t.Name == "" {
			return badTool.because(`tool %d has no "function" with a "name"`, i+1)
		}
	}
	return checkMessages(r.Messages)
}

// checkMessages requires one result for each call, directly behind the calls.
func checkMessages(messages []Message) *refusal {
	for i := 0; i < len(messages); i++ {
		m, at := messages[i], i+1
		switch m.Role {
		case "system", "user", "assistant":
		case "tool":
			return orphanResult.because("message %d is a tool result, but no assistant message with tool_calls stands before it", at)
		default:
			return badRole.because("message %d has the role %s", at, quote(m.Role))
		}
		if m.Role != "assistant" || len(m.Calls) == 0 {
			continue
		}
		open := make(map[string]bool, len(m.Calls))
		for _, c := range m.Calls {
			open[c.ID] = true
		}
		for ; i+1 < len(messages) && messages[i+1].Role == "tool"; i++ {
			id := messages[i+1].CallID
			if id == "" || !open[id] {
				return orphanResult.because("message %d has the tool_call_id %s, but message %d has no unanswered call with that id", i+2, quote(id), at)
			}
			delete(open, id)
		}
		for _, c := range m.Calls {
			if open[c.ID] {
				return unansweredCall.because("message %d calls %s with the id %s, but no tool message directly after it answers that id", at, quote(c.Name), quote(c.ID))
			}
		}
	}
	return nil
}

// quote shortens and quotes a text for a person.
func quote(text string) string {
	const limit = 120
	if len(text) > limit {
		text = prefix(text, limit) + "…"
	}
	return fmt.Sprintf("%q", text)
}
