package mockllm

import (
	"cmp"
	"net/http"
	"time"
	"unicode/utf8"

	"example.com/lab/mockllm/internal/neutral"
)

// Journal is every request that the server got since its script was loaded.
type Journal struct {
	Exchanges []Exchange `json:"exchanges"`
	// Overflow means that something was sent which the journal does not hold
	// in full. Nothing can then be proved never to have been sent.
	Overflow bool `json:"overflow,omitempty"`
	// Capped means that a request was refused for passing Script.MaxRequests.
	Capped bool `json:"capped,omitempty"`
}

// Kind says what a request was for.
type Kind string

// The kinds of request.
const (
	// Chat asks the model for a reply, on any wire, valid or not.
	Chat Kind = "chat"
	// Side is a chat request that a client makes for itself, such as for a
	// session's title. It does not move the script. If the script would have refused
	// it for its lack of tools, the exchange has a Why but no Miss.
	Side Kind = "side"
	// Page is a request for one of Script.Pages.
	Page Kind = "page"
	// Other is any other request, unknown routes included.
	Other Kind = "other"
)

// Exchange is one request and its answer. It enters the journal before the
// first byte of the answer is sent.
type Exchange struct {
	Kind Kind `json:"kind"`
	// At is when the request arrived, counted from the script's loading.
	At     time.Duration `json:"at"`
	Method string        `json:"method"`
	// URL is the request target as it was sent, query included.
	URL string `json:"url"`
	// Header holds the Host and any trailers too.
	Header http.Header `json:"header,omitempty"`
	Body   string      `json:"body,omitempty"`
	// Wire is the API that a chat request used: "responses", "messages", "gemini", "ollama",
	// or empty for Chat Completions.
	Wire string `json:"wire,omitempty"`
	// Provider is the host that the request was meant for, if it came by [Via].
	Provider string `json:"provider,omitempty"`
	// Expanded is Body with the earlier messages that it refers to by id written
	// out. It is empty if there are none.
	Expanded string `json:"expanded,omitempty"`
	// Retold is the request as Chat Completions, with calls and results under the server's
	// ids. It is set only under Script.Adapt: if the program pastes results as text, makes
	// up ids, or has [Mapping.Text]. Reply holds a call as a call in each case.
	Retold string `json:"retold,omitempty"`
	// AtOnce is how many chat requests waited for their reply when this one
	// came, itself included.
	AtOnce int `json:"at_once,omitempty"`
	// Turn is the number, from one, of the script's turn that the request reached.
	Turn int `json:"turn,omitempty"`
	// Adapted holds, by scripted name, the tools that the request spells otherwise.
	Adapted map[string]Mapping `json:"adapted,omitempty"`
	// Unfit says, by scripted name, why Script.Adapt found no one tool.
	Unfit map[string]Reason `json:"unfit,omitempty"`
	// ThroughShell lists the scripted file tools whose calls become shell commands.
	ThroughShell []string `json:"through_shell,omitempty"`
	// Unsent are the calls that were dropped on the way to Reply, for lack of a tool.
	Unsent []UnsentCall `json:"unsent,omitempty"`
	// Detour means that Reply is no turn of the script, but what the program's tools
	// demanded on the way: a read before a change, that change again, or the last
	// reply again as text. Such a request does not count as one of the conversation's.
	Detour bool `json:"detour,omitempty"`
	// Unread has the ids of the calls whose results demanded a read first. Each
	// is made again under its label, so these results say nothing about a guard.
	Unread []string `json:"unread,omitempty"`
	// Warnings are what a provider would have refused, and arguments that the
	// offered tool names otherwise.
	Warnings []Reason `json:"warnings,omitempty"`

	// Status is the answer's HTTP status, or 0 if the connection was dropped.
	Status int `json:"status"`
	// Reply is the model's message. It is nil if a fault or a miss kept it back.
	Reply  *Message `json:"reply,omitempty"`
	Finish string   `json:"finish,omitempty"`
	// Usage is that of a reply which is not the script's.
	Usage *Usage `json:"usage,omitempty"`
	// Last means that Reply ends its conversation in the script.
	Last bool `json:"last,omitempty"`
	// Fault describes the scripted fault that hit this attempt.
	Fault string `json:"fault,omitempty"`
	// Miss says, in English, why the request was refused, and Why says it as data.
	Miss string `json:"miss,omitempty"`
	Why  Reason `json:"why,omitzero"`
	// Code is the error code of the refusal, such as "no_scripted_reply".
	Code string `json:"code,omitempty"`
	// Source says where Reply came from, if not from the script.
	Source Source `json:"source,omitempty"`
	// Fallback says why the live model gave no reply, if one was asked.
	Fallback string `json:"fallback,omitempty"`
}

// UnsentCall is a scripted call that the program had no tool for.
type UnsentCall struct {
	// Turn is the number, from one, of the script's turn.
	Turn  int    `json:"turn"`
	Name  string `json:"name"`
	Label string `json:"label,omitempty"`
}

// Request reads the request of a Chat or Side exchange, on whichever wire it
// came, with the history that the server had kept for it.
func (e *Exchange) Request() (*Request, error) {
	if e.Retold != "" {
		return ParseRequest([]byte(e.Retold))
	}
	return read(e.Wire, e.httpRequest())
}

func (e *Exchange) httpRequest() *neutral.HTTPRequest {
	return parseTarget(e.URL, e.Header, []byte(cmp.Or(e.Expanded, e.Body)))
}

// explain enters why the request was refused.
func (e *Exchange) explain(why Reason) { e.Why, e.Miss = why, why.String() }

// ToolName returns the name under which the request offers a scripted tool.
func (e *Exchange) ToolName(scripted string) string {
	return cmp.Or(e.Adapted[scripted].Name, scripted)
}

// measure returns about how much memory the exchange takes, and whether the
// request is all UTF-8. Other bytes do not survive being written as JSON.
func (e *Exchange) measure() (size int, text bool) {
	const perExchange, perField = 512, 64
	size = perExchange + len(e.Method) + len(e.URL) + len(e.Body) + len(e.Expanded) + len(e.Retold) + 2*len(e.Miss) + perExchange*(len(e.Warnings)+len(e.Unfit)) +
		perField*len(e.Unsent) + sizeOf(e.Reply)
	text = utf8.ValidString(e.URL) && utf8.ValidString(e.Body)
	for name, values := range e.Header {
		for _, value := range values {
			size += perField + len(name) + len(value)
			text = text && utf8.ValidString(value)
		}
	}
	return size, text
}

func sizeOf(m *Message) int {
	if m == nil {
		return 0
	}
	size := len(m.Text) + len(m.Extra.JSON)
	for _, c := range m.Calls {
		size += len(c.Arguments)
	}
	return size
}
