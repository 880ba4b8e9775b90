package mockllm_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"example.com/lab/mockllm"
)

func FuzzHandler(f *testing.F) {
	script := mockllm.Script{Turns: []mockllm.Turn{
		call("read", "bash"), {Calls: []mockllm.Call{{Name: "edit", IfOffered: true}}}, say("Grüße"),
		when("loop", mockllm.Turn{Say: "again", Repeat: true}), when("only", mockllm.Turn{Calls: []mockllm.Call{{Name: "edit", IfOffered: true}}}),
	}}
	handle := func(t testing.TB, path, body string) (*httptest.ResponseRecorder, mockllm.Exchange) {
		server := mockllm.NewServer(mockllm.Config{})
		if err := server.Load(script); err != nil {
			t.Fatal(err)
		}
		w := httptest.NewRecorder()
		server.ServeHTTP(w, httptest.NewRequest(http.MethodPost, path, strings.NewReader(body)))
		return w, server.Journal().Exchanges[0]
	}
	_, first := handle(f, chatPath, encode(chat(user("x"))))
	f.Add(false, encode(chat(append([]object{user("x")}, answered(first.Reply)...)...)))
	f.Add(false, encode(with(with(chat(user("loop"), message("assistant", "again")), "stream", true), "max_tokens", 1)))
	f.Add(false, encode(with(chat(user("only")), "max_tokens", int64(1<<62))))
	f.Add(false, `{"model":"lab","messages":[{"role":"user","content":[{"text":"x"}]}]}`)
	f.Add(true, `{"model":"lab","input":["a 你 \ud800",[1,2]],"dimensions":3,"encoding_format":"base64"}`)
	f.Fuzz(func(t *testing.T, embeddings bool, body string) {
		path := chatPath
		if embeddings {
			path = "/v1/embeddings"
		}
		w, e := handle(t, path, body)
		if e.Body != body || e.Status != w.Code || (e.Miss == "") != (w.Code == 200) || w.Code != 200 && w.Code != 400 {
			t.Fatalf("status %d is in the journal as %+v", w.Code, e)
		}
		for event := range strings.SplitSeq(strings.TrimSuffix(w.Body.String(), "\n\ndata: [DONE]\n\n"), "\n\n") {
			decode[object](t, strings.TrimPrefix(event, "data: "))
		}
	})
}

func BenchmarkHandler(b *testing.B) {
	for name, stream := range map[string]bool{"plain": false, "streamed": true} {
		b.Run(name, func(b *testing.B) {
			server := mockllm.NewServer(mockllm.Config{MaxJournal: 1})
			if err := server.Load(mockllm.Script{Turns: []mockllm.Turn{say(strings.Repeat("word ", 40))}}); err != nil {
				b.Fatal(err)
			}
			body := encode(with(chat(user("x")), "stream", stream))
			for b.Loop() {
				server.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, chatPath, strings.NewReader(body)))
			}
		})
	}
}
