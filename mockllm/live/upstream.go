package live

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"example.com/lab/mockllm"
)

// DefaultTimeout is under the 30 seconds after which many clients give up, so
// that they get the fallback.
const DefaultTimeout = 25 * time.Second

// maxReply bounds a reply as it comes over the wire, with all its events.
const maxReply = 64 << 20

// Upstream is an OpenAI-compatible server.
type Upstream struct {
	// URL is the API's base, such as http://localhost:11434/v1. One without a
	// path gets /v1.
	URL string
	// Key is sent as the bearer token, and struck from all that is passed on.
	Key string
	// Models maps a request's model name to the upstream's. The name "*" stands
	// for any other.
	Models map[string]string
	// Timeout is the longest silence before or within a reply. Zero means DefaultTimeout.
	Timeout time.Duration
	// MaxRequests refuses every request after this many, so that an agent that
	// loops cannot run up a bill. Zero means no cap.
	MaxRequests int

	requests atomic.Int64
}

// Validate reports whether the upstream can be asked. It does not connect.
func (u *Upstream) Validate() error {
	_, err := u.endpoint()
	return err
}

func (u *Upstream) endpoint() (string, error) {
	base, err := url.Parse(u.URL)
	switch {
	case err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https":
		return "", errors.New("the upstream must be a URL such as http://localhost:11434/v1")
	case base.User != nil:
		return "", errors.New("the upstream's URL must not hold a password; give the key in the environment")
	}
	base.Path = cmp.Or(strings.TrimSuffix(strings.TrimRight(base.Path, "/"), "/chat/completions"), "/v1") + "/chat/completions"
	return base.String(), nil
}

// rejectedError is an upstream's verdict that the request or the setup is
// wrong. A fallback would hide it.
type rejectedError struct {
	status  int
	message string
}

func (e *rejectedError) Error() string { return e.message }

// client follows no redirect, so the key and the prompts go only where the user said.
var client = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

func (u *Upstream) ask(ctx context.Context, req *mockllm.Request, body []byte, onText func(string)) (mockllm.Answer, error) {
	if n := u.requests.Add(1); u.MaxRequests > 0 && n > int64(u.MaxRequests) {
		return mockllm.Answer{}, &rejectedError{http.StatusBadRequest, "This server has used up its requests to the live model. Restart it for more."}
	}
	timeout := cmp.Or(u.Timeout, DefaultTimeout)
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := time.AfterFunc(timeout, func() { cancel(fmt.Errorf("it was silent for %s", timeout)) })
	defer silence.Stop()

	post, err := u.request(ctx, req.Model, body)
	if err != nil {
		return mockllm.Answer{}, err
	}
	response, err := client.Do(post)
	if err != nil {
		return mockllm.Answer{}, u.failure(ctx, err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return mockllm.Answer{}, u.refusal(response)
	}

	var r reply
	content := io.LimitReader(response.Body, maxReply)
	if strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream") {
		pass := u.redactPieces(onText)
		err = r.readStream(content, func(piece string) {
			silence.Reset(timeout)
			pass(piece)
		})
	} else {
		err = r.readWhole(content)
	}
	if err != nil {
		return mockllm.Answer{}, u.failure(ctx, err)
	}
	return r.answer(req, u.redact), nil
}

func (u *Upstream) request(ctx context.Context, model string, body []byte) (*http.Request, error) {
	endpoint, err := u.endpoint()
	if err != nil {
		return nil, err
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(body, &fields); err != nil || fields == nil {
		return nil, &rejectedError{http.StatusBadRequest, "The request is not a JSON object."}
	}
	if fields["model"], err = json.Marshal(cmp.Or(u.Models[model], u.Models["*"], model)); err != nil {
		return nil, err
	}
	if body, err = json.Marshal(fields); err != nil {
		return nil, err
	}
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, endpoint, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	post.Header.Set("Content-Type", "application/json")
	if u.Key != "" {
		post.Header.Set("Authorization", "Bearer "+u.Key)
	}
	return post, nil
}

// failure words an error without the URL, whose query may hold a secret.
func (u *Upstream) failure(ctx context.Context, err error) error {
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	return errors.New(u.redact(cmp.Or(context.Cause(ctx), err).Error()))
}

func (u *Upstream) refusal(response *http.Response) error {
	switch status := response.StatusCode; {
	case status == http.StatusRequestTimeout || status == http.StatusTooManyRequests || status >= http.StatusInternalServerError:
		return fmt.Errorf("it answered with status %d", status)
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		// Providers quote a part of the key here.
		return &rejectedError{status, "The live model's server did not accept the upstream key."}
	case status < http.StatusBadRequest:
		return &rejectedError{http.StatusBadRequest, "The live model's server answered with a redirect or no reply. Check the upstream URL."}
	}
	var body struct{ Error struct{ Message string } }
	_ = json.NewDecoder(io.LimitReader(response.Body, 64<<10)).Decode(&body) // the status says enough without it
	return &rejectedError{response.StatusCode, "The live model's server refused the request: " + u.redact(cmp.Or(body.Error.Message, http.StatusText(response.StatusCode)))}
}

// secret reports whether the key is more than a placeholder such as "ollama",
// which must not be struck from a reply that happens to use the word.
func (u *Upstream) secret() bool { return len(u.Key) >= 8 }

func (u *Upstream) redact(text string) string {
	if !u.secret() {
		return text
	}
	return strings.ReplaceAll(text, u.Key, "[key]")
}

// redactPieces holds back the end of a piece for as long as it may be the start
// of the key. What is held at the end reaches the client with the whole reply.
func (u *Upstream) redactPieces(onText func(string)) func(string) {
	held := ""
	return func(piece string) {
		parts := []string{held + piece}
		if u.secret() {
			parts = strings.Split(parts[0], u.Key)
		}
		tail := parts[len(parts)-1]
		cut := max(0, len(tail)-len(u.Key))
		for cut < len(tail) && (!u.secret() || !strings.HasPrefix(u.Key, tail[cut:])) {
			cut++
		}
		parts[len(parts)-1], held = tail[:cut], tail[cut:]
		if text := strings.Join(parts, "[key]"); text != "" {
			onText(text)
		}
	}
}
