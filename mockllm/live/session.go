package live

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"example.com/lab/internal/base/lazy"
	"example.com/lab/internal/base/msg"
	"example.com/lab/mockllm"
	"example.com/lab/mockllm/internal/apis"
	"example.com/lab/mockllm/internal/neutral"
)

// ErrNotSaved is the error of a [Session] without a Client for a request that its Cache lacks.
var ErrNotSaved error = msg.New("live.no-saved-answer")

// Session is the model as one submission's graded checks meet it: saved answers
// first, and then the upstream. It never falls back on a script or a similar request.
// It is safe for concurrent use.
type Session struct {
	// Model is the name that results and saved answers carry.
	Model string
	// Cache gets each new answer before the program does. It must not be nil.
	Cache *Cache
	// Client is nil if only saved answers may be used.
	Client *Client
	// Share pays for new answers. Nil means no cap.
	Share *Share
}

// Complete asks a question of the grader's own, such as a judge's, as the body of a
// Chat Completions request. Each number has its own saved answer. Beside an error,
// the answer has a Status if the model refused this one request.
func (s *Session) Complete(ctx context.Context, number int, body []byte) (mockllm.Answer, error) {
	request := &mockllm.RawRequest{Path: "/v1/chat/completions", Body: body}
	key := cacheKey{Exact: digest("grader", s.Model, number, body)}
	// The caller tries other forms of a refused request, and must take the same
	// way without the model. With one, a refusal is not final.
	refusalKey := cacheKey{Exact: digest(key.Exact, "refused")}
	if answer, ok := s.Cache.find(key); ok {
		return answer, nil
	}
	refusal, known := s.Cache.find(refusalKey)
	if !known || s.Client != nil {
		answer, err := s.ask(ctx, request)
		if err == nil {
			return s.Cache.add(s.Model, key, answer)
		}
		refused, ok := errors.AsType[*RefusedError](err)
		if !ok {
			return answer, err
		}
		refusal, err = s.Cache.add(s.Model, refusalKey, Failure(refused))
		if err != nil {
			return mockllm.Answer{}, err
		}
	}
	return refusal, msg.New("live.refused", "why", refusal.Error)
}

// ask pays for a new reply.
func (s *Session) ask(ctx context.Context, request *mockllm.RawRequest) (mockllm.Answer, error) {
	if s.Client == nil {
		return mockllm.Answer{}, ErrNotSaved
	}
	if s.Share != nil {
		if err := s.Share.chargeRequest(); err != nil {
			return mockllm.Answer{}, err
		}
	}
	answer, err := s.Client.Ask(ctx, request)
	if err == nil && s.Share != nil {
		s.Share.chargeReply(answer.Usage.Tokens())
	}
	return answer, err
}

// Trial is one run of a program on one case. It is safe for concurrent use.
type Trial struct {
	// MaxTokens is how many the lab allows the run. Zero means any number.
	MaxTokens int

	session *Session
	inputs  string
	number  int

	mu sync.Mutex
	// sent counts the requests so far by their digests. A program that samples
	// several replies to one prompt gets several.
	sent map[string]int
}

// Trial starts a run. inputs identifies the program and all that the case gives it,
// and number tells the runs of one case apart.
func (s *Session) Trial(inputs string, number int) *Trial {
	return &Trial{session: s, inputs: inputs, number: number, sent: map[string]int{}}
}

// Ask answers a program's request, and reports whether the answer was a saved one.
// The answer is a refusal only if that is surely the program's own fault. Any other
// refusal is an error, and is not saved, since another server may take the request.
// So is a reply that the server has cut short.
func (t *Trial) Ask(ctx context.Context, request *mockllm.RawRequest) (answer mockllm.Answer, saved bool, err error) {
	var body bytes.Buffer
	if err := json.Compact(&body, request.Body); err != nil {
		return answer, false, err
	}
	route := digest(t.session.Model, t.number, request.Wire, request.Path, request.Query, request.Header)
	key := cacheKey{
		Exact:   t.numbered(digest(route, body.Bytes())),
		Undated: t.numbered(digest(route, t.inputs, undated(body.Bytes()))),
	}
	// Whose fault a refusal is depends on the limit.
	refusalKey := cacheKey{Exact: digest(key.Exact, t.MaxTokens), Undated: digest(key.Undated, t.MaxTokens)}
	for _, known := range []cacheKey{key, refusalKey} {
		if answer, ok := t.session.Cache.find(known); ok {
			return answer, true, nil
		}
	}
	answer, err = t.session.ask(ctx, request)
	refused, ok := errors.AsType[*RefusedError](err)
	switch {
	case ok && refused.isOwnMistake(t.MaxTokens):
		answer, err = t.session.Cache.add(t.session.Model, refusalKey, Failure(refused))
	case ok:
		err = msg.New("live.doubtful-refusal", "why", refused.Message)
	case err != nil:
	case t.isCutByServer(request, answer):
		err = msg.New("live.cut-by-server", "tokens", answer.Usage.Tokens())
	default:
		answer, err = t.session.Cache.add(t.session.Model, key, answer)
	}
	return answer, false, err
}

// isCutByServer reports whether a reply ran out of room before it reached the limit of
// the request or of the lab, as when it fills a small context.
func (t *Trial) isCutByServer(request *mockllm.RawRequest, answer mockllm.Answer) bool {
	if answer.Finish != neutral.Length || t.MaxTokens > 0 && answer.Usage.Tokens() > t.MaxTokens {
		return false
	}
	asked, refused := apis.Named(request.Wire).Wire.Read(httpRequestOf(request))
	if refused != nil || asked.MaxTokens == 0 {
		return true
	}
	// An estimate proves nothing, and a server's count may lack a few special tokens.
	const slack = 8
	return !answer.Usage.Estimated && answer.Usage.CompletionTokens+slack < asked.MaxTokens
}

// numbered makes a digest differ each time that the trial uses it.
func (t *Trial) numbered(request string) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.sent[request]++
	return digest(request, t.sent[request])
}

// timestamp matches a UUID, and Unix time in any unit.
var timestamp = lazy.Regexp(`(?i)[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}|[12]\d{9}(?:\d{3}){0,3}(?:\.\d+)?`)

func undated(body []byte) []byte {
	body = timestamp().ReplaceAllLiteral(body, []byte("<time>"))
	return datePattern().ReplaceAllLiteral(body, []byte("<time>"))
}

func digest(values ...any) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(values) // They are strings, numbers, bytes and maps of strings.
	return fmt.Sprintf("%.16x", hash.Sum(nil))
}
