// Package wire is the protocol between the host and the two processes of a
// sandbox. Both ends come from one build, so it has no version.
//
// The host sends requests, each answered by an OK or a Failed frame with the
// same id. Events come unasked; a process's events carry the id of the request
// that started it.
package wire

import (
	"example.com/lab/internal/base/frame"
	"example.com/lab/mockllm"
)

type (
	// Op says what a frame asks or answers.
	Op = frame.Op
	// Frame is one message.
	Frame = frame.Frame
	// Conn carries frames in both directions.
	Conn = frame.Conn
)

// Replies.
const (
	OpOK     Op = iota + 1
	OpFailed    // body RefusalError
)

// Requests to the supervisor.
const (
	OpHello      Op = iota + 16 // body Hello; the model's process takes it too, and this one replies a Greeting
	OpLook                      // body []string of programs; replies with those that are missing
	OpPut                       // body []File, data their contents in order
	OpRemove                    // body []string of paths
	OpSeal                      // remembers the state of the app folder
	OpReset                     // replies whether the sealed app folder was kept
	OpSnapshot                  // body whether to list the app folder too; replies Snapshot
	OpRead                      // body Read; replies with data
	OpStart                     // body Command
	OpInput                     // body a process's id, data for its stdin
	OpCloseInput                // body a process's id
	OpResize                    // body Resize
	OpKill                      // body a process's id
	OpSettle                    // replies once the programs are at rest and their output is sent
	OpStarved                   // replies how long the programs waited for a CPU since the last sweep
	OpComputed                  // replies how much of that time they had a CPU
	OpWaits                     // body a process's id; as OpSettle, and replies Waiting
	OpListens                   // body a port; replies whether it is open
	OpSweepStep                 // as OpSweep, but spares the services
	OpSweep                     // kills every process; replies Sweep
	OpScrub                     // as OpReset, sparing nothing; replies Left
)

// Events of the supervisor.
const (
	OpStdout  Op = iota + 64 // data
	OpStderr                 // data
	OpExited                 // body the exit code
	OpDrained                // nothing holds the process's output any more
)

// Requests to the model's process, and its events.
const (
	OpLoad    Op = iota + 96 // body mockllm.Script
	OpJournal                // replies mockllm.Journal
	OpLen                    // replies the journal's length
	OpQuiet                  // as OpLen, once every connection has been read to its end
	OpRelease                // lets a held reply go on
	OpTraffic                // replies Traffic
	OpSince                  // body a number; as OpJournal, without that many first exchanges
	OpHold                   // event: body the text behind which a reply has paused
	OpDone                   // event: the model has no more to say
	OpRelay                  // from now on, chat requests go to the host first
	OpAsk                    // event: body mockllm.RawRequest, whose Body is the data
	OpRelayed                // body Relayed
	OpAskOver                // event: nobody waits any more for the answer to the OpAsk or OpGet with this id
	OpIndex                  // starts to pass installers' requests to the host; replies with the URL for them
	OpGet                    // event: body the URL that an installer asks for
	OpGot                    // body Got, data a part of the answer
	OpUnpack                 // data a part of a tar file for PackagesVolume, or none at its end
)

// OpReach asks a network probe whether it can connect to the pod whose address is the body.
const OpReach Op = 160

// Relayed is a piece of text, or at last the whole answer, for an OpAsk.
type Relayed struct {
	Ask    uint32
	Text   string          `json:",omitempty"`
	Answer *mockllm.Answer `json:",omitempty"`
}

// Got comes with each part of the answer to an OpGet.
type Got struct {
	Get uint32
	// Status and Type come with the first part.
	Status int    `json:",omitempty"`
	Type   string `json:",omitempty"`
	Last   bool   `json:",omitempty"`
}

// The folders of the sandbox that the supervisor manages.
const (
	Home    = "/home/node"
	App     = "/home/node/app"
	Project = "/home/node/project"
)

// PackagesVolume is where the model's container in a pod has the volume of packages.
const PackagesVolume = "/packages"

// MaxFiles is how many files and folders each scratch folder may hold.
const MaxFiles = 65536

// RefusalError is a peer's answer to a request that it could not carry out.
type RefusalError struct {
	Message string
	// DiskFull means that a scratch folder had no room.
	DiskFull bool
}

func (f *RefusalError) Error() string { return f.Message }

// Hello sets the supervisor up.
type Hello struct {
	// Path replaces PATH, unless it is empty.
	Path string
	// MorePath is added to the end of PATH.
	MorePath  []string
	Memory    int64
	Disk      int64
	Processes int
}

// Greeting is what the supervisor knows of its sandbox.
type Greeting struct {
	// Arch is the processor, as a GOARCH.
	Arch string
	// HasCodeCache means that Node can start with the files of package codecache.
	HasCodeCache bool
}

// File is a file, folder or link to make, in place of whatever is there.
type File struct {
	Path       string
	Size       int    `json:",omitempty"`
	Executable bool   `json:",omitempty"`
	Folder     bool   `json:",omitempty"`
	Link       string `json:",omitempty"`
}

// Snapshot lists the scratch folders.
type Snapshot struct {
	Entries map[string]Entry
	// TooLarge means that there was more than can be listed.
	TooLarge bool
}

// Entry is what lies at a path.
type Entry struct {
	Type string
	Size int64  `json:",omitempty"`
	Hash string `json:",omitempty"`
	Link string `json:",omitempty"`
}

// Read asks for the start of a regular file.
type Read struct {
	Path string
	Max  int64
}

// Command is a shell command to start.
type Command struct {
	Line string
	Dir  string
	// Env is laid over the image's environment.
	Env        []string
	PTY        bool
	Rows, Cols int
	// Service lets it, and all that it starts, outlive OpSweepStep.
	Service bool
	// Argv, if set, is Line as plain words, with ArgvEnv laid over Env. The fork server may start that instead.
	Argv, ArgvEnv []string `json:",omitempty"`
}

// Waiting is how the programs stand towards a command's input.
type Waiting struct {
	Input Interest
	// Reader is zero if no thread was found in a read of the input.
	Reader Thread
	// Busy means that some thread has work to do.
	Busy bool
}

// Thread is one of a program's.
type Thread struct {
	ID int
	// Written counts the bytes that it has written to pipes, terminals and files. It is 0 if the kernel does not say.
	Written int64
}

// Interest is how surely a program waits for its input.
type Interest int

// The kinds of interest, the weakest first.
const (
	Elsewhere Interest = iota
	// Watching is an event loop or a thread that would take input, among other things.
	Watching
	// Reading is a process that can do nothing until input comes.
	Reading
)

// Traffic is what the model is doing.
type Traffic struct {
	// Exchanges is the journal's length.
	Exchanges int
	// Answering means that a request has not had its whole answer yet.
	Answering bool
}

// Resize changes the size of a process's terminal.
type Resize struct {
	Process    uint32
	Rows, Cols int
}

// Limit is a limit that the supervisor watches.
type Limit string

// The limits.
const (
	Memory    Limit = "memory"
	Processes Limit = "processes"
	Disk      Limit = "disk"
)

// Sweep is what the supervisor found when it ended every process.
type Sweep struct {
	Leftovers []string
	// Broke is a limit that was broken since the sweep before.
	Broke Limit
	// MachineFull means that the kernel killed a program for the whole machine's want of memory.
	MachineFull bool
}

// Left is what a scrub could not remove, or not rule out.
type Left struct {
	// InAgent names one such thing that goes with the agent's container.
	InAgent string
	// Sockets go only with the whole sandbox.
	Sockets bool
}
