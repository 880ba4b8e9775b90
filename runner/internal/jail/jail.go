// Package jail is the local engine's set-up, which runs inside the helper.
//
// The engine starts `lab-helper jail SPEC` in new user, network, mount and pid
// namespaces. That process builds the file system, starts the agent in a pid
// namespace nested in its own, and then becomes the model server. So the agent
// cannot see the model server, and ends when it does.
package jail

// The helper's commands for the two stages of the set-up.
const (
	OuterCommand = "jail"
	InnerCommand = "jail-agent"
)

// UID is the sandbox's user and group.
const UID = 1000

// Spec describes a sandbox. It is each command's argument, as JSON.
type Spec struct {
	// Helper is the path of the helper inside the sandbox.
	Helper string
	// Binds maps each path in the sandbox to the host's file or folder that is
	// shown there, read-only.
	Binds map[string]string
	// Links maps each symbolic link in the sandbox to its target.
	Links map[string]string
	// Scratch maps each writable folder to the options of its tmpfs.
	Scratch map[string]string
	// Tasks is how many processes and threads the pair may have before the agent
	// can start no more.
	Tasks uint64
}
