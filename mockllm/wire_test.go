package mockllm_test

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/lab/mockllm"
)

func decode[T any](t *testing.T, text string) (v T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &v); err != nil {
		t.Fatalf("%v in %q", err, text)
	}
	return v
}

func TestPlainReply(t *testing.T) {
	f := play(t, call("read"))
	res := f.post(chat(user("go")))
	equal(t, "content type", res.header.Get("Content-Type"), "application/json")
	body := decode[object](t, res.body)
	delete(body, "created")
	equal(t, "body", encode(body), encode(decode[object](t, `{
		"id": "chatcmpl-1", "object": "chat.completion", "model": "lab",
		"choices": [{"index": 0, "logprobs": null, "finish_reason": "tool_calls", "message": {
			"role": "assistant", "content": null, "refusal": null,
			"tool_calls": [{"id": "`+f.last().Reply.Calls[0].ID+`", "type": "function", "function": {"name": "read", "arguments": "{\"path\":\"ä<b>.txt\"}"}}]}}],
		"usage": {"prompt_tokens": 4, "completion_tokens": 5, "total_tokens": 9}}`)))
}

func TestStreamedReply(t *testing.T) {
	type event struct {
		Choices []struct {
			Index *int
			Delta struct {
				Role, Content string
				Calls         []struct {
					Index    *int
					ID, Type string
					Function struct{ Name, Arguments string }
				} `json:"tool_calls"`
			}
			Finish string `json:"finish_reason"`
		}
		Usage *mockllm.Usage
	}
	turn := call("read", "bash")
	turn.Say = strings.Repeat("Grüße 你好 🙂\n", 5)
	f := play(t, turn)
	request := with(chat(user("go")), "stream", true)
	if body := f.post(request).body; strings.Contains(body, "usage") {
		t.Error("usage was sent unasked")
	}
	res := f.post(with(request, "stream_options", object{"include_usage": true}))
	contains(t, res.header.Get("Content-Type"), "text/event-stream")
	body, ended := strings.CutSuffix(res.body, "\n\ndata: [DONE]\n\n")
	equal(t, "ending with [DONE]", ended, true)

	lines := strings.Split(body, "\n\n")
	contains(t, lines[len(lines)-1], `"choices":[],"usage":{"prompt_tokens":4,`)
	var got mockllm.Message
	for i, line := range lines[:len(lines)-1] {
		choice := decode[event](t, strings.TrimPrefix(line, "data: ")).Choices[0]
		equal(t, "choice index", *choice.Index, 0)
		equal(t, "a role in event "+line, choice.Delta.Role != "", i == 0)
		equal(t, "a finish reason in event "+line, choice.Finish == "tool_calls", i == len(lines)-2)
		got.Role += choice.Delta.Role
		got.Text += choice.Delta.Content
		for _, c := range choice.Delta.Calls {
			if c.Type == "function" {
				got.Calls = append(got.Calls, mockllm.ToolCall{ID: c.ID, Name: c.Function.Name, Label: c.Function.Name})
			}
			got.Calls[*c.Index].Arguments += c.Function.Arguments
		}
	}
	equal(t, "the joined reply", encode(got), encode(f.last().Reply))
}

func TestTokenLimit(t *testing.T) {
	turn := call("read", "bash")
	turn.Say = "你好世界"
	f := play(t, turn)
	for limit, want := range map[int]string{1: "你|length", 4: `你好世界 read{"pa|length`, 100: `你好世界 read{"path":"ä<b>.txt"} bash{"path":"ä<b>.txt"}|tool_calls`} {
		for _, field := range []string{"max_tokens", "max_completion_tokens"} {
			f.post(with(chat(user("go")), field, limit))
			parts := []string{f.last().Reply.Text}
			for _, c := range f.last().Reply.Calls {
				parts = append(parts, c.Name+c.Arguments)
			}
			equal(t, field, strings.Join(parts, " ")+"|"+f.last().Finish, want)
		}
	}
	graded := serve(t, mockllm.Config{}, mockllm.Script{Turns: []mockllm.Turn{say("a long reply")}, IgnoreTokenLimit: true})
	contains(t, graded.post(with(chat(user("go")), "max_tokens", 1)).body, "a long reply", `"finish_reason":"stop"`)
}

func TestRefusals(t *testing.T) {
	f := play(t, call("read", "bash"), say("done"))
	round := answered(f.reply(user("go")))
	calls, first, second := round[0], round[1], round[2]
	equal(t, "results in any order", gist(f.reply(user("go"), calls, second, first)), "done")

	for _, test := range []struct{ body, code, why string }{
		{``, "invalid_json", "not JSON"},
		{`[]`, "invalid_json", "JSON array"},
		{strings.Repeat("[", 1<<20), "invalid_json", "depth"},
		{`{"model":"lab","messages":"hi"}`, "invalid_json", `"messages" cannot be a JSON string`},
		{encode(chat(object{"role": "user", "content": object{}})), "invalid_json", "message 1"},
		{encode(with(chat(user("go")), "model", nil)), "missing_required_parameter", "model"},
		{encode(chat()), "missing_required_parameter", "messages"},
		{encode(with(chat(user("go")), "tools", []object{{"name": "read"}})), "missing_required_parameter", "tool 1"},
		{encode(with(chat(user("go")), "n", 2)), "unsupported_value", "2 choices"},
		{encode(chat(message("bot", "x"))), "invalid_value", `"bot"`},
		{encode(chat(user("go"), calls)), "unanswered_tool_call", `"read"`},
		{encode(chat(user("go"), calls, first)), "unanswered_tool_call", `"bash"`},
		{encode(chat(user("go"), calls, first, user("x"), second)), "unanswered_tool_call", `"bash"`},
		{encode(chat(user("go"), first)), "orphan_tool_result", "message 2"},
		{encode(chat(user("go"), calls, first, first, second)), "orphan_tool_result", "message 4"},
	} {
		res := f.do("POST", chatPath, test.body)
		equal(t, test.why+": status", res.status, 400)
		refusal := decode[struct {
			Error struct{ Message, Type, Code string }
		}](t, res.body).Error
		equal(t, test.why+": code", refusal.Code, test.code)
		equal(t, test.why+": type", refusal.Type, "invalid_request_error")
		equal(t, test.why+": a number, on which agents retry", strings.ContainsAny(refusal.Message, "0123456789"), false)
		contains(t, f.last().Miss, test.why)
	}
}

func TestParseRequestIsLoose(t *testing.T) {
	req, err := mockllm.ParseRequest([]byte(`{"store": false, "max_tokens": null, "messages": [
		{"role": "developer", "content": [{"type": "text", "text": "a"}, {"type": "image_url"}, {"type": "text", "text": "b"}]},
		{"role": "assistant", "content": null, "parsed": null}]}`))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "messages", encode(req.Messages), `[{"role":"system","text":"a\nb"},{"role":"assistant"}]`)
}

func TestRoutes(t *testing.T) {
	f := serve(t, mockllm.Config{}, mockllm.Script{
		Turns: []mockllm.Turn{say("hi")}, Base: "/team", Key: "sesame", Pages: map[string]string{"/install.sh": "echo"},
	})
	for _, test := range []struct {
		method, path, authorization string
		status                      int
		kind                        mockllm.Kind
		body                        string
	}{
		{"POST", "/team" + chatPath, "Bearer sesame", 200, mockllm.Chat, `"hi"`},
		{"POST", "/team" + chatPath + "?v=1", "bearer sesame", 200, mockllm.Chat, `"hi"`},
		{"POST", "/team" + chatPath, "Bearer lab", 401, mockllm.Chat, "invalid_api_key"},
		{"POST", "/team" + chatPath, "sesame", 401, mockllm.Chat, "invalid_api_key"},
		{"POST", chatPath, "Bearer sesame", 404, mockllm.Other, "unknown_url"},
		{"GET", "/team" + chatPath, "Bearer sesame", 405, mockllm.Other, "method_not_supported"},
		{"GET", "/team/v1/models", "Bearer sesame", 200, mockllm.Other, `"id":"lab"`},
		{"GET", "/team/v1/models/lab", "Bearer sesame", 200, mockllm.Other, `"object":"model"`},
		{"GET", "/team/v1/models", "", 401, mockllm.Other, "invalid_api_key"},
		{"GET", "/team/health", "", 200, mockllm.Other, `"ok"`},
		{"GET", "/install.sh", "", 200, mockllm.Page, "echo"},
	} {
		res := f.do(test.method, test.path, encode(chat(user("x"))), "Authorization", test.authorization)
		equal(t, test.path+": status", res.status, test.status)
		equal(t, test.path+": status in the journal", f.last().Status, test.status)
		equal(t, test.path+": kind", f.last().Kind, test.kind)
		contains(t, res.body, test.body)
	}
}

func TestEmbeddings(t *testing.T) {
	f := play(t)
	post := func(request object) response {
		return f.do("POST", "/v1/embeddings", encode(with(request, "model", "lab")))
	}
	texts := []string{"The late fee is ten cents.", "what is the LATE fee", "Parking costs nothing", "逾期收费", "逾期每天收费十分钱", "?!"}
	body := post(object{"input": texts}).body
	equal(t, "a second answer", post(object{"input": texts}).body, body)
	data := decode[struct {
		Data []struct{ Embedding []float32 }
	}](t, body).Data
	cosine := func(a, b int) (sum float64) {
		for i, x := range data[a].Embedding {
			sum += float64(x * data[b].Embedding[i])
		}
		return sum
	}
	for i := range texts {
		equal(t, "dimensions", len(data[i].Embedding), 1536)
		equal(t, "length", math.Round(cosine(i, i)*1e4), 1e4)
	}
	if cosine(0, 1) < 0.6 || cosine(3, 4) < 0.6 || cosine(0, 2) > 0.2 || cosine(0, 3) > 0.2 {
		t.Errorf("alike: %v, %v; unlike: %v, %v", cosine(0, 1), cosine(3, 4), cosine(0, 2), cosine(0, 3))
	}

	packed := decode[struct{ Data []struct{ Embedding string } }](t, post(object{"input": texts[0], "encoding_format": "base64"}).body)
	vector := make([]float32, 1536)
	if err := binary.Read(base64.NewDecoder(base64.StdEncoding, strings.NewReader(packed.Data[0].Embedding)), binary.LittleEndian, vector); err != nil {
		t.Fatal(err)
	}
	equal(t, "base64 holding the same vector", slices.Equal(vector, data[0].Embedding), true)
	equal(t, "status for tokens", post(object{"input": [][]int{{1, 2}, {3}}, "dimensions": 8}).status, 200)
	for _, bad := range []object{{}, {"input": ""}, {"input": []any{"a", 1}}, {"input": "a", "dimensions": 1 << 30}, {"input": "a", "encoding_format": "hex"}} {
		equal(t, encode(bad), post(bad).status, 400)
	}
}
