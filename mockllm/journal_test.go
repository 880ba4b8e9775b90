package mockllm_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/lab/mockllm"
)

const secret = "k3y7d4m9y2x5z"

func TestJournalHoldsASecretWhereverItIsSent(t *testing.T) {
	const get = "GET / HTTP/1.1\r\nHost: ai\r\n"
	const chunked = "POST /x HTTP/1.1\r\nHost: ai\r\nTransfer-Encoding: chunked\r\n\r\n"
	for name, request := range map[string]string{
		"method":           "%s / HTTP/1.1\r\nHost: ai\r\n\r\n",
		"path":             "GET /%s HTTP/1.1\r\nHost: ai\r\n\r\n",
		"query":            "GET /health?x=%s HTTP/1.1\r\nHost: ai\r\n\r\n",
		"host":             "GET / HTTP/1.1\r\nHost: %s.example\r\n\r\n",
		"host via a proxy": "GET http://ai/ HTTP/1.1\r\nHost: %s\r\n\r\n",
		"header":           get + "X-Note: a\r\nX-Note: %s\r\n\r\n",
		"options":          "OPTIONS * HTTP/1.1\r\nHost: ai\r\nX-Note: %s\r\n\r\n",
		"body of a GET":    get + "Content-Length: 13\r\n\r\n%s",
		"unfinished body":  get + "Content-Length: 99\r\n\r\n%s",
		"behind the body":  get + "Content-Length: 2\r\n\r\n{}%s",
		"unfinished head":  get + "X-Note: %s",
		"chunk":            chunked + "d\r\n%s\r\n0\r\n\r\n",
		"trailer":          chunked + "0\r\nX-Note: %s\r\n\r\n",
		"unknown expect":   get + "Expect: %s\r\n\r\n",
		"no HTTP":          "%s\n",
		"malformed header": get + "%s\r\n\r\n",
	} {
		t.Run(name, func(t *testing.T) {
			f := play(t)
			f.raw(fmt.Sprintf(request, secret))
			contains(t, encode(throughJSON(t, f.Journal())), secret)
		})
	}
}

func TestWellFormedRequestsLeaveNothingStray(t *testing.T) {
	f := play(t)
	f.raw("POST /a HTTP/1.1\r\nHost: ai\r\nContent-Length: 6\r\n\r\n\r\n\r\nab" +
		"POST /b HTTP/1.1\r\nHost: ai\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nab\r\n0\r\n\r\n" +
		"GET /c HTTP/1.1\nHost: ai\n\n")
	equal(t, "length", f.Len(), 3)
	equal(t, "overflow", f.Journal().Overflow, false)
}

func TestCapRefusesButStillListens(t *testing.T) {
	f := serve(t, mockllm.Config{}, mockllm.Script{Turns: []mockllm.Turn{call("read")}, MaxRequests: 1})
	f.reply(user("x"))
	equal(t, "capped", f.Journal().Capped, false)
	contains(t, f.post(chat(user(secret))).body, "request_cap_reached")
	equal(t, "capped", f.Journal().Capped, true)
	equal(t, "calls of OnDone", f.done.Load(), 1)
	contains(t, f.last().Body, secret)
}

func TestWhatIsNotKeptSetsOverflow(t *testing.T) {
	config := mockllm.Config{MaxBody: 1000, MaxJournal: 10_000}
	for name, send := range map[string]func(*fixture){
		"oversized body": func(f *fixture) {
			equal(t, "status", f.do("POST", chatPath, strings.Repeat(" ", 1000)+secret).status, 413)
		},
		"full journal": func(f *fixture) {
			for range 20 {
				f.reply(user("x"))
			}
			equal(t, "a journal within its bound", len(encode(f.Journal())) < config.MaxJournal, true)
		},
		"bytes that JSON would mangle": func(f *fixture) { f.do("POST", "/", "\x1f\x8b\xff") },
	} {
		t.Run(name, func(t *testing.T) {
			f := serve(t, config, mockllm.Script{Turns: []mockllm.Turn{say("A")}})
			send(f)
			equal(t, "overflow", f.Journal().Overflow, true)
			equal(t, "status afterwards", f.post(chat(user("x"))).status, 200)
		})
	}
}
