package neutral

import (
	"net/http"
	"net/url"
	"strings"
)

// API is all that the server and the relay know about one model API.
type API struct {
	// Name is stored in journals and recordings, so it never changes.
	Name string
	// Routes are tried in order. The first is the one that a 404 recommends.
	Routes []Route
	// ViaOnly keeps the routes closed, except where the server stands in for a provider's host.
	ViaOnly bool
	// Variables returns the environment that leads the API's SDKs to a server. It may be nil.
	Variables func(baseURL, key string) map[string]string
	// Recognises reports whether a request's headers show a client of this API.
	// That settles a route which several APIs have, and the shape of a 404. It may be nil.
	Recognises func(*HTTPRequest) bool

	// Key returns the key that a request carries, and KeyHeader shows a person how to send one.
	Key       func(*HTTPRequest) (key string, given bool)
	KeyHeader string

	Wire Wire
	// StreamType is the Content-Type of a stream. KeepAlive, unless it is empty,
	// is bytes that the API's clients pass over between events.
	StreamType, KeepAlive string

	// Live is nil if an upstream always gets the request as Chat Completions.
	Live Live
	// RelayedHeaders and RelayedQuery name what, beside the path and the body, Wire
	// and Live read. Nothing else of a request leaves the server, so its key does not.
	RelayedHeaders, RelayedQuery []string
}

// The StreamType and KeepAlive of server-sent events.
const (
	EventStream = "text/event-stream; charset=utf-8"
	Comment     = ": waiting\n\n"
)

// HTTPRequest is a request as an API sees it.
type HTTPRequest struct {
	// Path may have a prefix before the route, so only its end has a meaning.
	Path   string
	Query  url.Values
	Header http.Header
	// Body must not be changed.
	Body []byte
	// Adapts means that a deprecated form which providers still take is no fault.
	Adapts bool
	// Provider is the host that the request was meant for. It is empty if that is not known.
	Provider string
}

// ForOllama reports whether the request was meant for Ollama's port.
func (r *HTTPRequest) ForOllama() bool { return strings.HasSuffix(r.Provider, ":11434") }

// BearerKey is the API.Key of the APIs that take "Authorization: Bearer KEY".
func BearerKey(r *HTTPRequest) (key string, given bool) {
	scheme, key, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	return strings.TrimSpace(key), strings.EqualFold(scheme, "Bearer")
}

// BearerAuth returns the header that sends a key as [BearerKey] reads it. It is empty for no key.
func BearerAuth(key string) http.Header {
	header := http.Header{}
	if key != "" {
		header.Set("Authorization", "Bearer "+key)
	}
	return header
}

// BearerHeader is the API.KeyHeader that goes with [BearerKey].
const BearerHeader = "Authorization: Bearer KEY"

// Route is a method and a path of an API.
type Route struct {
	Method string
	// Path may hold one *, which stands for any text that is not empty.
	Path string
	// Serve returns the JSON to answer with. It is nil for a route that asks the model.
	Serve func(*RouteRequest) (any, *Refusal)
	// Inputs is set on a route for embeddings, and returns the texts in a request's body.
	Inputs func(body []byte) []string
}

// Match reports whether the route has a path, and returns what its * stands for.
func (r *Route) Match(path string) (wildcard string, ok bool) {
	before, after, hasWildcard := strings.Cut(r.Path, "*")
	if !hasWildcard {
		return "", path == r.Path
	}
	rest, starts := strings.CutPrefix(path, before)
	wildcard, ends := strings.CutSuffix(rest, after)
	return wildcard, starts && ends && wildcard != ""
}

// RouteRequest is a request to a route that does not ask the model.
type RouteRequest struct {
	*HTTPRequest
	// Wildcard is what the * of the route's path stands for.
	Wildcard string
	// Number tells the requests of one script apart.
	Number int
	Kept   *Memory
	// Embed returns the vector of each text. Zero dimensions are the default number.
	Embed func(texts []string, dimensions int) ([][]float32, *Refusal)
	// ReverseEmbeddings asks for vectors last first, if the API gives each an index.
	ReverseEmbeddings bool
}

// Always is the Serve of a route with a fixed answer in JSON.
func Always(answer string) func(*RouteRequest) (any, *Refusal) {
	return func(*RouteRequest) (any, *Refusal) { return RawJSON(answer), nil }
}

// Wire is one API's form of requests, replies and errors.
type Wire interface {
	// Read fails only if the body cannot be read at all. Whatever else is wrong is in Asked.Refused.
	Read(r *HTTPRequest) (*Asked, *Refusal)
	// Body is the reply as one JSON value.
	Body(r *Reply) []byte
	// Stream starts the reply as events. A live reply gets its message only before Close.
	Stream(r *Reply, out *Events) Stream
	// Error is the body of a refusal.
	Error(r *Refusal) Object
	// ErrorEvent ends a stream with a refusal.
	ErrorEvent(r *Refusal, out *Events)
}

// Stateful is a Wire whose requests may refer to earlier ones.
type Stateful interface {
	// Expand returns the body with what it refers to written out, or nil if that is nothing.
	Expand(r *HTTPRequest, asked *Asked, kept *Memory) ([]byte, *Refusal)
	// Keep stores what later requests may refer to.
	Keep(r *Reply, kept *Memory)
}

// Stream adds the rest of a reply to its events.
type Stream interface {
	Text(piece string)
	// Close adds the calls and the end.
	Close()
}
