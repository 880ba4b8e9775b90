package mockllm

import "time"

// Script is what the model says and does.
//
// The next turn is chosen from the request alone, by reading its messages in
// order. The result of a call that the script issued moves to the turn after
// that call, whatever the agent adds behind it. An assistant message that
// repeats the next turn's text moves on by one. A user message that contains
// a turn's When moves to that turn, unless that conversation is the one
// waiting on a tool result. The only counter is the number of attempts at
// each turn, which selects its fault.
type Script struct {
	Turns []Turn `json:"turns"`
	// Key is the API key that requests must carry. Empty accepts any.
	Key string `json:"key,omitempty"`
	// Base is a path that stands before /v1, such as "/team".
	Base string `json:"base,omitempty"`
	// Pages are plain texts served by path, for downloads that a check counts.
	Pages map[string]string `json:"pages,omitempty"`
	// MaxRequests refuses every request after this many. Zero means no cap.
	MaxRequests int `json:"max_requests,omitempty"`
	// Salt goes into the ids of tool calls, so that they cannot be hard-coded.
	Salt string `json:"salt,omitempty"`
	// IgnoreTokenLimit keeps a request's token limit from cutting a reply short.
	IgnoreTokenLimit bool `json:"ignore_token_limit,omitempty"`
	// RepeatFaults starts a turn's faults again once it has got past them all,
	// so that every run of a program meets the same faults.
	RepeatFaults bool `json:"repeat_faults,omitempty"`
	// Embeddings are the vectors of the embeddings route. Without any, a vector
	// is made from the words of its text.
	Embeddings []Embedding `json:"embeddings,omitempty"`
	// ReverseEmbeddings lists a reply's vectors last first, each with its index.
	ReverseEmbeddings bool `json:"reverse_embeddings,omitempty"`
	// Strict refuses every Chat Completions request that OpenAI would refuse.
	// Otherwise most of them are answered, with a warning in the journal.
	Strict bool `json:"strict,omitempty"`
	// Adapt turns a call to read, write, edit or bash into a call to the one
	// offered tool that fits it by name and schema, or else into a shell command.
	// It reads a file first if a tool demands that, gives the last reply through a
	// finishing tool, and opens the routes under [Via]. It takes results that come as
	// text or under other ids, and repeats the calls that a program drops after the first.
	Adapt bool `json:"adapt,omitempty"`
	// Tools says, by scripted name, which offered tool is called in its place.
	// It counts only with Adapt.
	Tools map[string]Mapping `json:"tools,omitempty"`
	// Workspace counts only with Adapt.
	Workspace Workspace `json:"workspace,omitzero"`
}

// Workspace is what a real model would know about the program's run. Each field may be empty.
type Workspace struct {
	// Task is given if the program is run once, with this task. The first request
	// that has it, and tools, begins the task's own conversation.
	Task string `json:"task,omitempty"`
	// Folder is where relative paths start, and Home what ~ stands for. With them,
	// a tool that wants absolute paths gets those.
	Folder string `json:"folder,omitempty"`
	Home   string `json:"home,omitempty"`
	// Files has the text, by absolute path, of the files that the script edits.
	// With them, a tool that takes patches gets whole lines.
	Files map[string]string `json:"files,omitempty"`
}

// Embedding is the vector of every input that contains Text. The longest Text
// wins, so an empty one stands for all other inputs.
type Embedding struct {
	Text   string    `json:"text,omitempty"`
	Vector []float64 `json:"vector"`
}

// Mapping is how a program spells a scripted tool.
type Mapping struct {
	// Name is the offered tool's.
	Name string `json:"name,omitempty"`
	// Arguments gives the offered name of each scripted argument that has another.
	// Dots lead into an object, or a list of objects, as in "edits.oldText".
	Arguments map[string]string `json:"arguments,omitempty"`
	// Text is for a program that offers no tools, but describes them in its prompt
	// and reads their calls out of the reply. It is the reply that makes a call,
	// with "{arguments}" where the JSON object goes, or "{path}" and the like for
	// each argument as plain text.
	Text string `json:"text,omitempty"`
}

// Only is what a request must be like to belong to a conversation. All of it must hold.
type Only struct {
	// System has texts of which the system prompt contains one.
	System []string `json:"system,omitempty"`
	// Has has texts that the messages contain, all of them and in this order.
	Has []string `json:"has,omitempty"`
	// Lacks has texts that no message contains.
	Lacks []string `json:"lacks,omitempty"`
	// Tools are all offered, and none of NotTools is.
	Tools    []string `json:"tools,omitempty"`
	NotTools []string `json:"not_tools,omitempty"`
	// NoTools means that the request offers no tool at all.
	NoTools bool `json:"no_tools,omitempty"`
}

// Turn is one reply of the model.
type Turn struct {
	// When starts a conversation: the turn answers a user message that
	// contains any of these texts. A first turn without it answers anything.
	When []string `json:"when,omitempty"`
	// Only starts a conversation that takes just the requests that meet it. Such
	// conversations are tried in order, before the others, and pass over the tool
	// results of other conversations.
	Only *Only `json:"only,omitempty"`
	// Say is the reply's text.
	Say string `json:"say,omitempty"`
	// Refuse, in place of Say, is the text with which the model declines.
	Refuse string `json:"refuse,omitempty"`
	// Calls are the reply's tool calls.
	Calls []Call `json:"call,omitempty"`
	// Finish replaces the finish reason, with "length" or "content_filter".
	Finish string `json:"finish,omitempty"`
	// CachedTokens is how many of the prompt's tokens the reply's usage reports as cached, at most.
	CachedTokens int `json:"cached_tokens,omitempty"`
	// Repeat gives this turn again to every later request of the conversation.
	Repeat bool `json:"repeat,omitempty"`
	// FirstSuffices gives only the first of the calls to a program that takes one
	// call at a time: it forbids parallel calls, reads calls from the reply's text,
	// or drops all but the first.
	FirstSuffices bool `json:"first_suffices,omitempty"`
	// Faults hit the first attempts at this turn, one each, in order.
	Faults []Fault `json:"faults,omitempty"`
	// Split sends the reply in pieces that end inside characters and events.
	Split bool `json:"split,omitempty"`
	// Interleave alternates between the pieces of the calls in a stream of Chat
	// Completions. The other APIs finish one call before they begin the next.
	Interleave bool `json:"interleave,omitempty"`
	// Hold is a part of Say. The reply pauses behind it until [Server.Release].
	// A reply that is not streamed is withheld whole.
	Hold string `json:"hold,omitempty"`
	// Meet keeps the reply back until every turn with the same Meet has been
	// asked for, or else for five seconds.
	Meet string `json:"meet,omitempty"`
}

// Call is a scripted tool call. A call to a tool that the request does not
// offer is a miss, unless Force or IfOffered is set.
type Call struct {
	Name      string         `json:"name"`
	Arguments map[string]any `json:"arguments,omitempty"`
	// Raw is sent in place of Arguments, and need not be JSON.
	Raw string `json:"raw,omitempty"`
	// Label names the call in the journal, so that its result can be found.
	Label string `json:"label,omitempty"`
	// Force makes the call even if the tool is not offered.
	Force bool `json:"force,omitempty"`
	// IfOffered drops the call if the tool is not offered, and lists it in
	// [Exchange.Unsent]. A turn that loses all its calls is skipped.
	IfOffered bool `json:"if_offered,omitempty"`
}

// Fault is one way for an attempt to go wrong.
type Fault struct {
	// Status answers with this HTTP error.
	Status int `json:"status,omitempty"`
	// RetryAfter is the Retry-After header beside Status, in seconds.
	RetryAfter int `json:"retry_after,omitempty"`
	// RetryNow sends a Retry-After of 0.
	RetryNow bool `json:"retry_now,omitempty"`
	// Delay waits before answering. Alone, it ends in the normal reply.
	Delay time.Duration `json:"delay,omitempty"`
	// Stall sends the headers and the start of the body, then nothing more.
	Stall bool `json:"stall,omitempty"`
	// Cut closes the connection in the middle of the body.
	Cut bool `json:"cut,omitempty"`
	// Drop closes the connection without an answer, as a dead server does.
	Drop bool `json:"drop,omitempty"`
	// BrokenJSON answers 200 with a body, or an event, that is not JSON.
	BrokenJSON bool `json:"broken_json,omitempty"`
	// Always applies the fault to every later attempt too.
	Always bool `json:"always,omitempty"`
}
