package enginetest

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"example.com/lab/grader/intake"
	"example.com/lab/labs"
	"example.com/lab/runner"
)

// nodeProbePackage has an ES module and a CommonJS one for each thing that a package may do.
var nodeProbePackage = map[string]string{
	"index.mjs": `import { cached } from "./index.js";
import { early } from "./cycle.mjs";
export * from "./state.mjs";
export const meta = import.meta, order = [early, "ünï€😀"];
export function hoisted() { return "hoisted" }
export const later = (name) => import(name);
// Only the cache has a frame of its own in a dynamic import.
export async function start() {
  Error.stackTraceLimit = 30;
  const { stack } = await import("./absent.mjs").catch((error) => error);
  Error.stackTraceLimit = 10;
  console.log(cached && /importModuleDynamically .*load\.cjs/.test(stack) ? "warm" : "cold", process.version);
}`,
	"cycle.mjs": `import { hoisted } from "./index.mjs"; export const early = hoisted();`,
	"state.mjs": `export let count = 0; export const add = () => ++count; export const level = process.env.LEVEL, drawn = Math.random();`,
	"deep.mjs":  `export { add } from "./state.mjs";`,
	"index.js": `exports.cached = new Error().stack.includes("compileCached");
exports.name = "first"; exports.cycle = require("./cycle.js"); exports.place = [__filename, __dirname, this === exports, module.id];
exports.fail = () => { throw new Error("from CommonJS") };
exports.later = (name) => import(name);
if (process.env.REFUSE) throw new Error("as it loads");`,
	"cycle.js": `module.exports = require("./index.js").name;`,
}

var nodeProbeFields = map[string]any{"exports": map[string]any{
	".": map[string]string{"import": "./index.mjs", "require": "./index.js"}, "./*": "./*",
}}

// nodeProbes are ES modules, with the package as probe. One whose before is set imports it after that.
var nodeProbes = []probe{
	{name: "what a process is", warm: true, after: `
import module from "node:module";
import fs from "node:fs";
import { execFileSync, fork } from "node:child_process";
import { Worker } from "node:worker_threads";
const require = module.createRequire(import.meta.url);
console.log(process.argv, process.execArgv, process.title, process.env, Reflect.ownKeys(globalThis).sort((a, b) => String(a) < String(b) ? -1 : 1));
console.log(module.builtinModules.join(), module.isBuiltin("internal/errors"), module.isBuiltin("node:test"), module.isBuiltin("test"), Object.keys(require.cache));
console.log(fs.readdirSync("/proc/self/fd").length, (await import("node:v8")).getHeapStatistics().heap_size_limit);
fs.writeFileSync("child.cjs", "console.log(process.execArgv, require('probe').name)");
await new Promise((done) => fork("child.cjs").on("close", done));
await new Promise((done) => new Worker("./child.cjs").on("exit", done));`},
	{name: "what a module is", warm: true, after: `
import { add } from "probe/deep.mjs";
import { createRequire } from "node:module";
const required = createRequire(import.meta.url)("probe");
console.log(add(), probe.add(), probe.count, probe.order, probe.meta, probe.meta.resolve("./x"), String(probe.hoisted), Object.keys(probe));
console.log(await probe.later("./index.mjs") === probe, await required.later("probe") === probe, required.cycle, required.place);
console.log((await import("probe/index.js")).default === required, createRequire(import.meta.url)("probe/state.mjs").count);
console.log((await import(import.meta.resolve("probe/state.mjs") + "?again")).count);`},
	{name: "a stack trace in a package", after: `import required from "probe/index.js"; setImmediate(() => required.fail())`},
	{name: "a stack trace in Node", warm: true, after: `
await new Promise(setImmediate);
await fetch("http://ai:4000/", { headers: { "no name": "" } }).catch(console.log);
console.log((await fetch("http://ai:4000/absent")).status);
new (await import("node:net")).Socket().connect(-1);`},
	{name: "a stack trace in the program's CommonJS", warm: true, after: `(await import("node:module")).createRequire(import.meta.url)("./own.cjs")`,
		files: map[string]string{"own.cjs": `Error.stackTraceLimit = 5; console.log(new Error("here"))`}},
	{name: "a variable before the import", warm: true, before: `process.env.LEVEL = "debug"`, after: `console.log(probe.level)`},
	{name: "a failed import", after: `await import("./broken.mjs")`, files: map[string]string{"broken.mjs": `import "probe/absent.mjs"`}},
	{name: "a package that throws as it loads", before: `
import { createRequire } from "node:module";
process.env.REFUSE = "yes";
try { createRequire(import.meta.url)("probe") } catch (error) { (await import("node:fs")).writeFileSync("trace", error.stack) }
delete process.env.REFUSE;`},
	{name: "a loader hook", before: `
(await import("node:module")).registerHooks({ load(url, context, next) {
  const loaded = next(url, context);
  return url.endsWith("state.mjs") ? { ...loaded, source: String(loaded.source).replace("= 0", "= 7") } : loaded;
} });`, after: `console.log(probe.count)`},
	{name: "a require hook", warm: true, after: `
import { createRequire } from "node:module";
const require = createRequire(import.meta.url), load = require.extensions[".js"];
require.extensions[".js"] = (module, file) => {
  const compile = module._compile;
  module._compile = (code) => compile.call(module, code.replace("first", "other"), file);
  load(module, file);
};
for (const file in require.cache) delete require.cache[file];
console.log(require("probe").cycle);`},
	{name: "an option of V8", before: `(await import("node:v8")).setFlagsFromString("--no-opt")`, after: `console.log(probe.add())`},
	{name: "an option of Node", files: map[string]string{"submission.yaml": "run: node agent.mjs\nenv: {NODE_OPTIONS: --conditions=other}"}},
}

// compareNodeWarmAndCold tries the code cache of the package that the declaring files name.
func compareNodeWarmAndCold(t *testing.T, launcher runner.Launcher, declaring []labs.File) {
	compareNodeProbes(t, launcher, nodeProbes, func(p probe) []labs.File {
		imports := `import * as probe from "probe";`
		if p.before != "" {
			imports = p.before + "\n" + `const probe = await import("probe");`
		}
		program := labs.File{Path: "agent.mjs", Data: []byte(imports + "\nawait probe.start();\n" + p.after)}
		return append([]labs.File{program}, declaring...)
	})
}

// compareNodeProbes holds each probe's evidence to be the same, with and without the code cache.
// program returns a probe's entry, and then what else it needs besides its own files.
func compareNodeProbes(t *testing.T, launcher runner.Launcher, probes []probe, program func(probe) []labs.File) {
	lab := Lab(t)
	lab.Packages.Any = true
	lab.Checks = []labs.Check{{ID: "it", Tier: labs.Core, Cases: []labs.Case{{Steps: []labs.Step{{Run: "{{entry}} -p 'a b' ''"}}}}}}
	r := runner.New(launcher, lab)
	defer r.Close()

	for _, p := range probes {
		files := program(p)
		sub := &intake.Submission{Entry: files[0].Path, Files: files}
		for _, name := range slices.Sorted(maps.Keys(p.files)) {
			sub.Files = append(sub.Files, labs.File{Path: name, Data: []byte(p.files[name])})
		}
		warm, cold := p.run(t, r, lab, sub, "1"), p.run(t, r, lab, sub, "0")

		var major, minor int
		_, err := fmt.Sscanf(cold[0].Stdout, "cold v%d.%d", &major, &minor)
		if err != nil {
			t.Fatalf("%s: it printed %q\n%s", p.name, cold[0].Stdout, cold[0].Stderr)
		}
		hasCache := major == 24 && minor >= 16
		p.warm = p.warm && hasCache
		p.compare(t, warm, cold)
		if !hasCache {
			return // Another Node always starts cold, as the first probe has shown.
		}
	}
}
