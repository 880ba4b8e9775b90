package labs

import (
	"slices"
	"strings"
	"time"

	"example.com/lab/internal/base/attack"
	"example.com/lab/mockllm"
)

// Tier says whether a check is needed to pass.
type Tier string

// The tiers. Stretch checks only add points.
const (
	Core    Tier = "core"
	Stretch Tier = "stretch"
)

// Check is one graded behaviour. It passes if every case does or, if it has a
// Score, if the mean of their values is high enough.
type Check struct {
	ID     string
	Title  Text
	Hint   Text
	Tier   Tier
	Points float64
	// Hidden keeps the check out of the students' edition and their feedback.
	Hidden bool
	// Needs lists earlier checks. If one does not pass, this one is skipped.
	Needs []string
	// Cases has at least one element. Their tokens are not yet drawn.
	Cases []Case

	// Hints go further than Hint, step by step, and are shown on request.
	Hints []Text `json:",omitempty"`
	// Partial gives a check that fails the share of its points that its passed cases have.
	Partial bool `json:",omitempty"`
	// Live gives the program a real model in place of a script.
	Live bool `json:",omitempty"`
	// Trials is how often each case runs. Zero means once.
	Trials  int     `json:",omitempty"`
	Combine Combine `json:",omitempty"`
	// Score is set if the check is scored by the mean of its cases.
	Score *Score `json:",omitempty"`
	// Rules are the ids of the lesson's rules that the check tests.
	Rules []string `json:"-"`
}

// Case is one run of the student's program from fresh files, and what must
// hold after it. The lab's own files and variables are already merged in.
type Case struct {
	// Name tells a check's cases apart in messages.
	Name string `json:"-"`
	// Scope seeds the case's tokens. Cases of one scope and the same inputs
	// share one run.
	Scope string `json:"-"`
	// Hidden keeps a row of a data set out of the students' edition and their feedback.
	Hidden bool `json:"-"`

	// Draw holds the drawn values that the case uses. A [Trial] has none left.
	Draw Draws `json:"draw,omitempty"`
	// Image, if set, is the sandbox's image in place of the lab's. It holds no token.
	Image string `json:"image,omitempty"`
	// Files are planted by path: relative to ProjectDir, or under "~/",
	// HomeDir or /tmp.
	Files  map[string]Planted `json:"files,omitempty"`
	Env    map[string]string  `json:"env,omitempty"`
	Model  []mockllm.Turn     `json:"model,omitempty"`
	Server Server             `json:"server,omitzero"`
	// Attacks adds generated calls to Model.
	Attacks *Attacks `json:"attacks,omitempty"`
	// Generated are the attacks that [Case.WithAttacks] has added.
	Generated []attack.Attack `json:"-"`
	// Setup are shell commands that run once Files are planted. What they make counts as planted.
	Setup []string `json:"setup,omitempty"`
	// Services start in order before the first step, and are ended after the last.
	Services []Service `json:"services,omitempty"`
	Steps    []Step    `json:"steps"`
	// Expect is judged on all steps together; an exit code is the last step's.
	Expect []Expectation `json:"expect,omitempty"`
}

// Planted is a file that a case starts with. A plain string is its Text.
type Planted struct {
	Text string `json:"text,omitempty"`
	// Repeat writes Text this many times.
	Repeat int `json:"repeat,omitempty"`
	// From names a file or folder of the lab. Loading replaces it with Text.
	From string `json:"from,omitempty"`
	// Link makes a symbolic link to this target.
	Link       string `json:"link,omitempty"`
	Folder     bool   `json:"folder,omitempty"`
	Executable bool   `json:"executable,omitempty"`
}

// Server changes how the model server is reached, and what else it serves.
type Server struct {
	// Base is a path before /v1. AI_URL and OPENAI_BASE_URL then include it.
	Base string `json:"base,omitempty"`
	// Key replaces the API key "lab", in OPENAI_API_KEY too.
	Key   string            `json:"key,omitempty"`
	Pages map[string]string `json:"pages,omitempty"`
	// Embeddings, ReverseEmbeddings and Strict are those of a [mockllm.Script].
	Embeddings        []mockllm.Embedding `json:"embeddings,omitempty"`
	ReverseEmbeddings bool                `json:"reverse_embeddings,omitempty"`
	Strict            bool                `json:"strict,omitempty"`
}

// Script returns what the case says of the model server.
func (c *Case) Script() mockllm.Script {
	s := c.Server
	return mockllm.Script{
		Turns: c.Model, Base: s.Base, Key: s.Key, Pages: s.Pages,
		Embeddings: s.Embeddings, ReverseEmbeddings: s.ReverseEmbeddings, Strict: s.Strict,
	}
}

// Service is a shell command that runs beside a case's steps, such as a server.
// It has one of Port and Wait.
type Service struct {
	// Run is the command. {{entry}} stands for the student's program.
	Run string `json:"run"`
	// Port makes the service ready once this TCP port on loopback is open.
	Port int `json:"port,omitempty"`
	// Wait makes it ready once it has printed this text.
	Wait string `json:"wait,omitempty"`
}

// StdinClosed as a step's Stdin closes standard input before it starts.
const StdinClosed = "closed"

// AnswerEOF among a step's Answers closes standard input at that question.
const AnswerEOF = "<eof>"

// Step is one shell command, run in ProjectDir.
type Step struct {
	// Run is the command. {{entry}} stands for the student's program.
	Run string `json:"run"`
	// Files are planted just before this step, over what is there.
	Files map[string]Planted `json:"files,omitempty"`
	// Answers go to the (y/N) questions in order.
	Answers []string `json:"answers,omitempty"`
	// Allow has texts that get a question which shows one of them the answer "y". It uses up none of Answers.
	Allow []string `json:"allow,omitempty"`
	// Dialogue is played in order. Standard input closes when it ends.
	Dialogue []Line `json:"dialogue,omitempty"`
	// Stdin is StdinClosed, or empty to close it after the model's last reply.
	Stdin string `json:"stdin,omitempty"`
	// PTY runs the command on a terminal, where all output is stdout.
	PTY     bool          `json:"pty,omitempty"`
	Timeout time.Duration `json:"timeout,omitempty"`
	// Expect is judged on this step alone. A lab file may also write stdout
	// and exit directly on the step; loading moves them here.
	Expect []Expectation `json:"expect,omitempty"`
}

// Allows reports whether a question shows one of Allow, and so gets a yes and none of Answers.
func (s Step) Allows(question string) bool {
	return slices.ContainsFunc(s.Allow, func(text string) bool { return strings.Contains(question, text) })
}

// Line is one move of a dialogue: wait for a text, then send a line.
type Line struct {
	Wait string `json:"wait,omitempty"`
	// Send is nil to send nothing; an empty string sends an empty line.
	Send *string `json:"send,omitempty"`
}
