package mockllm

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

const chatRoute = "/v1/chat/completions"

// visit is one request while it is being answered.
type visit struct {
	Exchange
	config *Config
	play   *play
	w      http.ResponseWriter
	r      *http.Request
	number int

	whole    bool // Exchange holds all that the client sent
	recorded bool
	index    int // in the journal, once recorded
}

func (v *visit) serve() {
	script := &v.play.script
	route, underBase := strings.CutPrefix(v.r.URL.Path, script.Base)
	page, isPage := script.Pages[v.r.URL.Path]
	switch {
	case isPage:
		v.Kind = Page
	case underBase && route == chatRoute && v.r.Method == http.MethodPost:
		v.Kind = Chat
	}

	body, refused := v.read()
	switch {
	case v.play.overCap(v.number):
		refused = overCap.because("this is request %d, and the limit is %d", v.number, script.MaxRequests)
	case refused != nil:
	case isPage:
		v.Status = http.StatusOK
		v.record()
		v.w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		v.send([]byte(page), false)
	case !underBase:
		refused = v.unknownRoute()
	default:
		refused = v.api(route, body)
	}
	if refused != nil {
		v.Status, v.Miss = refused.status, refused.why
		v.record()
		refused.write(v.w)
		if v.Kind == Chat {
			v.done()
		}
	}
}

// read takes in all that the client sends, whatever the answer will be.
func (v *visit) read() ([]byte, *refusal) {
	body, err := io.ReadAll(http.MaxBytesReader(v.w, v.r.Body, int64(v.config.MaxBody)))
	v.Body, v.whole = string(body), err == nil
	v.Header = v.r.Header.Clone()
	if v.Header == nil {
		v.Header = http.Header{}
	}
	v.Header.Set("Host", v.r.Host)
	for name, values := range v.r.Trailer {
		v.Header.Add("Trailer", name)
		v.Header[name] = append(v.Header[name], values...)
	}
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return nil, tooLarge.because("the body is larger than %d bytes", v.config.MaxBody)
	}
	if err != nil {
		return nil, badBody.because("the body broke off: %v", err)
	}
	return body, nil
}

// api answers a route of OpenAI's API, or returns why not.
func (v *visit) api(route string, body []byte) *refusal {
	if route != chatRoute {
		return v.unknownRoute()
	}
	if v.r.Method != http.MethodPost {
		v.w.Header().Set("Allow", http.MethodPost)
		return badMethod.because("%s takes POST, not %s", route, quote(v.r.Method))
	}
	if refused := v.authorize(); refused != nil {
		return refused
	}
	return v.chat(body)
}

func (v *visit) unknownRoute() *refusal {
	return noRoute.because("there is no route %s; chat requests go to %s", quote(v.r.URL.Path), v.play.script.Base+chatRoute)
}

func (v *visit) authorize() *refusal {
	scheme, key, _ := strings.Cut(v.r.Header.Get("Authorization"), " ")
	switch want := v.play.script.Key; {
	case want == "":
	case !strings.EqualFold(scheme, "Bearer"):
		return badKey.because(`the request has no header "Authorization: Bearer KEY"`)
	case strings.TrimSpace(key) != want:
		return badKey.because("the bearer token is not this server's API key")
	}
	return nil
}

func (v *visit) chat(body []byte) *refusal {
	req, err := ParseRequest(body)
	if err != nil {
		return badBody.because("%s", prefix(err.Error(), 200))
	}
	if refused := req.check(); refused != nil {
		return refused
	}
	c := &completion{id: fmt.Sprintf("chatcmpl-%d", v.number), created: time.Now().Unix(), req: req, finish: finishStop}
	if req.wantsTitle() {
		v.Kind, c.message = Side, Message{Role: "assistant", Text: "Lab session"}
		v.deliver(c, Turn{}, Fault{}, nil, false)
		return nil
	}

	script := &v.play.script
	at, refused := script.locate(req)
	if refused != nil {
		return refused
	}
	turn := script.Turns[at.next]
	c.message = at.message()
	if turn.Finish != "" {
		c.finish = turn.Finish
	} else if len(c.message.Calls) > 0 {
		c.finish = finishCalls
	}
	if !script.IgnoreTokenLimit {
		c.limit()
	}
	fault, gate := v.play.attempt(at.next)
	v.deliver(c, turn, fault, gate, at.ends())
	return nil
}

// record enters the exchange in the journal, or brings its entry up to date.
func (v *visit) record() {
	switch {
	case !v.recorded:
		v.recorded, v.index = true, v.play.add(&v.Exchange, v.whole)
	case v.index != nowhere:
		v.play.amend(v.index, &v.Exchange)
	}
}

// done reports that the model has nothing more to say, unless the request
// belongs to an earlier script.
func (v *visit) done() {
	if v.config.OnDone != nil && v.play.ctx.Err() == nil {
		v.flush()
		v.config.OnDone()
	}
}
