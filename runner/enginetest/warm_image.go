package enginetest

import (
	"testing"

	"example.com/lab/labs"
	"example.com/lab/runner"
)

// tellStart prints how a CommonJS program has started. Naming the cache would make it run again.
const tellStart = `const fs = require("node:fs");
console.log(fs.readFileSync("/proc/self/cmdline", "utf8").includes("--require") ? "warm" : "cold", process.version);
`

// plainNodeProbes are CommonJS programs that declare no package.
var plainNodeProbes = []probe{
	{name: "what a program is", warm: true, after: `
console.log(require.main === module, module.id, module.parent, module.paths, Object.keys(require.cache), process.execArgv, process.env);
Error.stackTraceLimit = 30;
console.log(new Error("here"));
require("absent");`},
	{name: "a fetch that fails", warm: true, after: `fetch("http://127.0.0.1:4001/")`},
	{name: "a fetch that is aborted", warm: true, after: `
fetch("http://ai:4000/absent").then(async (response) => {
  console.log(response.status, await response.clone().text());
  await fetch("http://ai:4000/", { signal: AbortSignal.abort() });
});`},
	{name: "a command that fails", warm: true, after: `require("node:child_process").execFileSync("absent")`},
	// If the write worked, the next probes would not start.
	{name: "a write to the cache", warm: true, after: `fs.writeFile("/node_modules/.lab-code-cache/load.cjs", "process.exit(1)", () => {})`},
	{name: "a look at the command line", after: `console.log(fs.readFileSync("/proc/self/cmdline", "utf8"))`},
	{name: "Ctrl-C", after: `process.kill(process.pid, "SIGINT"); setTimeout(() => {}, 5000)`},
}

// comparePlainNodeWarmAndCold tries the cache that an agent's image has. The local engine has no image.
func comparePlainNodeWarmAndCold(t *testing.T, launcher runner.Launcher) {
	probes := plainNodeProbes
	if launcher.Info().Engine == "local" {
		probes = []probe{{name: "no image"}}
	}
	compareNodeProbes(t, launcher, probes, func(p probe) []labs.File {
		return []labs.File{{Path: "agent.cjs", Data: []byte(tellStart + p.after)}}
	})
}
