// Package codecache lets a Node program start without compiling fetch or its packages.
//
// The cache holds V8's code for the modules of Node's own that an agent uses, and for the
// files that the declared packages' main entry points import or require. It holds no state:
// every module still runs at every start, under its own name and line numbers.
//
// It is written once, and is read-only from then on. An agent's image has one for Node alone.
// A fetch writes another beside the packages, whose folder then covers the image's.
//
// In [Dir], "data" is code and source, and "index.json" is the Index of load.cjs, which
// says where each lies. The scripts use the internals of Node 24's loaders, so other versions
// get no cache, and neither does a release on which check.cjs fails.
package codecache

import (
	"embed"
	"io/fs"
	"slices"
	"strings"

	"example.com/lab/internal/base/lazy"
)

// Dir is where a sandbox that grades has the cache.
const Dir = "/node_modules/.lab-code-cache"

//go:embed scripts
var scripts embed.FS

// options must be the same for writing and loading, or V8 rejects the code.
var options = []string{
	"--expose-internals",
	// Collections find little to free while modules load.
	"--min-semi-space-size=32",
	// By default, a few requests make V8 optimise the HTTP parser of fetch, and the exit waits for that.
	"--wasm-tiering-budget=1000000000",
	// These compilers cost a short run more than they save. Hot code is still optimised.
	"--no-sparkplug", "--no-maglev",
}

// Scripts returns the files that belong in [Dir] before [WriteCommand] runs.
func Scripts() fs.FS {
	folder, _ := fs.Sub(scripts, "scripts") // the name is valid
	return folder
}

// WriteCommand returns a shell command that writes the cache of the current folder's npm
// project, if it has one, and tries it. If the command fails, the cache must not be used.
func WriteCommand() string {
	node := "timeout 120 node " + strings.Join(options, " ")
	here := " ." + Dir
	return node + here + "/write.cjs && [ \"$(" + node + " --require" + here + "/load.cjs" + here + "/check.cjs 2>&1)\" = works ]"
}

// Options returns what must stand between `node` and a program for that to use the cache.
func Options() []string {
	return slices.Concat(options, []string{"--require", Dir + "/load.cjs"})
}

var packageFrame = lazy.Regexp(`/node_modules/\S+:\d+:\d+`)

// Shows reports whether a program's output may depend on the cache: it names the cache, or
// has a stack frame in a package. V8 infers fewer names for functions that it compiles ahead.
func Shows(output string) bool {
	return strings.Contains(output, Dir) || packageFrame().MatchString(output)
}
