package mockllm_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/lab/mockllm"
)

const geminiPath = "/v1beta/models/flash"

func content(role string, parts ...any) object { return object{"role": role, "parts": parts} }

func geminiRequest(contents ...any) string {
	schema := object{"type": "OBJECT", "properties": object{"path": object{"type": "STRING"}}}
	return encode(object{
		"contents": contents, "system_instruction": content("user", object{"text": "Be brief."}),
		"tools": []object{{"function_declarations": []object{{"name": "read", "parameters": schema}, {"name": "bash"}}}},
	})
}

// geminiContents returns the model's contents in a reply, as the SDKs keep them: one for each event.
func geminiContents(t *testing.T, body string) (contents []any) {
	for line := range strings.Lines(body) {
		if data := strings.TrimSpace(strings.TrimPrefix(line, "data: ")); data != "" {
			contents = append(contents, at(decode[object](t, data), "candidates", 0, "content"))
		}
	}
	return contents
}

func TestGeminisCallsNeedNoIDs(t *testing.T) {
	for _, route := range []string{":generateContent", ":streamGenerateContent?alt=sse"} {
		both := call("read", "bash")
		both.Say = "Grüße, 你好"
		f := play(t, both, call("read"), say("done"))
		history := []any{content("user", object{"text": "go"})}
		for range 3 {
			var results []any
			for _, said := range geminiContents(t, f.do("POST", geminiPath+route, geminiRequest(history...)).body) {
				history = append(history, said)
				for _, part := range list(said, "parts") {
					if called, ok := at(part, "functionCall").(object); ok {
						delete(called, "id")
						result := object{"name": called["name"], "response": object{"result": "from " + text(called, "name")}}
						results = append([]any{object{"function_response": result}}, results...)
					}
				}
			}
			history = append(history, content("user", results...))
		}
		last := throughJSON(t, f.last())
		req, err := last.Request()
		if err != nil || !last.Last {
			t.Fatalf("%s: %v, %s", route, err, last.Miss)
		}
		var seen []string
		for _, m := range req.Messages {
			seen = append(seen, gist(&m))
		}
		equal(t, "the history", strings.Join(seen, "|"), "Be brief.|go|Grüße, 你好 read bash|from bash|from read|read|from read")
		equal(t, "the call of the first result", req.Messages[3].CallID, f.Journal().Exchanges[0].Reply.Calls[1].ID)
		equal(t, "the model and a schema", req.Model+string(req.Tools[0].Parameters), `flash{"properties":{"path":{"type":"string"}},"type":"object"}`)
	}
}

func TestGeminisRoutesAndErrors(t *testing.T) {
	f := serve(t, mockllm.Config{}, mockllm.Script{Key: "k", Turns: []mockllm.Turn{say("yes")}})
	hello, called := content("user", object{"text": "go"}), content("model", object{"functionCall": object{"name": "read"}})
	for _, test := range []struct{ method, path, body, want string }{
		{"POST", "/v1/models/m:generateContent?key=k", `{"contents": {"parts": {"text": "go"}}}`, `"finishReason":"STOP"`},
		{"POST", geminiPath + ":streamGenerateContent?key=k", geminiRequest(hello), `[{"candidates"`},
		{"POST", geminiPath + ":countTokens?key=k", `{"contents": [{"parts": [{"text": "12345678"}]}]}`, `{"totalTokens":3}`},
		{"POST", geminiPath + ":batchEmbedContents?key=k", `{"requests": [{"content": {"parts": [{"text": "a"}]}, "outputDimensionality": 1}]}`, `{"embeddings":[{"values":[`},
		{"GET", "/v1/models?key=k", "", `"name":"models/lab"`},
		{"POST", geminiPath + ":generateContent?key=x", geminiRequest(hello), `"status":"UNAUTHENTICATED"`},
		{"POST", geminiPath + ":generateContent?key=k", geminiRequest(hello, called), "must have a 'functionResponse'"},
		{"POST", geminiPath + ":generateContent?key=k", geminiRequest(content("assistant", object{"text": "hi"})), `"status":"INVALID_ARGUMENT"`},
		{"POST", "/v1beta/interactions?key=k", "{}", `"status":"NOT_FOUND"`},
	} {
		contains(t, f.do(test.method, test.path, test.body).body, test.want)
	}
}

// No body makes any API's reader, or its reply, panic.
func FuzzEveryWire(f *testing.F) {
	f.Add(geminiRequest(content("model", object{"functionCall": 1}), content("tool", object{"functionResponse": object{"name": "a"}})))
	f.Add(`{"model":"m","input":[{"type":"apply_patch_call","call_id":"a"},{"type":"compaction"}],"tools":[{"type":"shell"}]}`)
	f.Add(`{"model":"m","max_tokens":1,"messages":[{"role":"assistant","tool_calls":[{"function":{}}]},{"role":"tool","content":"a"}]}`)
	server := mockllm.NewServer(mockllm.Config{MaxJournal: 1})
	if err := server.Load(mockllm.Script{Adapt: true, Turns: []mockllm.Turn{call("write"), say("done")}}); err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, body string) {
		for _, path := range []string{chatPath, responsesPath, responsesPath + "/compact", messagesPath, geminiPath + ":streamGenerateContent?alt=sse", ollamaPath + "chat"} {
			answer := httptest.NewRecorder()
			server.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, path, strings.NewReader(body)))
			if answer.Code >= http.StatusInternalServerError {
				t.Errorf("%s answers %d", path, answer.Code)
			}
		}
	})
}
