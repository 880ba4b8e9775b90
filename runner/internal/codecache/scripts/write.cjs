// Writes the code cache of Node's own modules, and of the current folder's project. It runs no package's code.
// codecache.go describes the files. It fails on any Node but 24.16 and later releases of 24.
"use strict";
const assert = require("node:assert");
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");
const { createRequire } = require("node:module");
const { fileURLToPath, pathToFileURL } = require("node:url");
const { builtinSources, commonJSParameters, interceptBuiltin, internal, internalBinding, wrapInFunction } = require("./internals.cjs");

/** Larger files are tools, such as a compiler, and seldom imported. Past the total, no more are cached. */
const maxFile = 2 << 20;
const maxTotal = 24 << 20;

const project = process.cwd();
const root = path.dirname(__dirname);
/** Where the sandbox that grades has the root. */
const gradedRoot = "/node_modules";
const loader = internal("modules/esm/loader").getOrInitializeCascadedLoader();
const { ModuleWrap } = internalBinding("module_wrap");

/** @type {import("./load.cjs").Index} */
const index = { node: process.version, builtins: {}, modules: {}, commonJS: {} };
/** @type {Buffer[]} */
const parts = [];
/** The URLs and paths that are cached, or about to be. Imports may form a cycle. */
const accepted = new Set();
let written = 0;
let sourceBytes = 0;

/**
 * Adds bytes to the data file.
 * @param {Buffer} data
 * @returns {import("./load.cjs").Span}
 */
function append(data) {
  parts.push(data);
  written += data.length;
  return [written - data.length, data.length];
}

/** Does what agents do, so that V8 compiles the functions of Node that this needs. */
async function exerciseNode() {
  const { once } = require("node:events");
  const reply = 'HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n';
  const server = require("node:net").createServer((socket) => {
    socket.on("data", (request) => request.includes("{}") && socket.write(reply));
    socket.unref();
  });
  await once(server.listen(0, "localhost"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const post = () => {
    const headers = new Headers([...new Headers({ "Content-Type": "application/json" })]);
    return fetch(`http://localhost:${port}/`, { method: "POST", headers, body: "{}", signal: AbortSignal.timeout(10_000) });
  };
  await (await post()).json();
  const streamed = await post();
  streamed.headers.get("Content-Type");
  await streamed.body?.pipeThrough(new TextDecoderStream()).pipeThrough(new TransformStream()).tee()[0].pipeTo(new WritableStream());
  for await (const chunk of (await post()).body ?? []) new TextDecoder().decode(chunk);
  server.close();

  const { spawn, spawnSync } = require("node:child_process");
  spawnSync("true", { shell: true, encoding: "utf8" });
  const child = spawn("echo", { shell: true });
  const terminal = require("node:readline/promises").createInterface({ input: child.stdout, output: child.stdin.on("error", () => {}) });
  await terminal.question("");
  terminal.close();
  await require("node:fs/promises").readFile(__filename, "utf8");
  require("node:crypto").randomUUID();
}

async function addBuiltins() {
  /** @type {Map<string, vm.Script>} */
  const scripts = new Map();
  for (const [id, source] of Object.entries(builtinSources)) {
    // Such a module needs a binding that internals.cjs does not get.
    if (source.includes("internal_only")) continue;
    interceptBuiltin(id, (withCache) => {
      const script = withCache();
      scripts.set(id, script);
      return script;
    });
  }
  await exerciseNode();
  for (const [id, script] of scripts) index.builtins[id] = append(script.createCachedData());
}

/**
 * Returns what `compile` does, with every function compiled at once.
 * @template T
 * @param {() => T} compile
 */
function eagerly(compile) {
  const { setFlagsFromString } = require("node:v8");
  setFlagsFromString("--no-lazy");
  try {
    return compile();
  } finally {
    setFlagsFromString("--lazy");
  }
}

/**
 * Returns a file's text, or nothing if it is not to be cached.
 * @param {string} file
 */
function readSource(file) {
  const { size } = fs.statSync(file);
  if (size > maxFile || sourceBytes + size > maxTotal) return undefined;
  const source = fs.readFileSync(file, "utf8");
  // Node's two loaders differ in what they make of a byte order mark.
  if (source.startsWith("\uFEFF")) return undefined;
  sourceBytes += size;
  return source;
}

/**
 * @param {string} source
 * @param {Buffer} code
 * @param {Map<string, string>} relative
 * @returns {import("./load.cjs").Entry}
 */
function appendEntry(source, code, relative) {
  const encoding = /[\u0100-\uffff]/.test(source) ? "utf16le" : "latin1";
  const [offset] = append(code);
  const [, sourceLength] = append(Buffer.from(source, encoding));
  const [, relativeLength] = append(Buffer.from(JSON.stringify([...relative])));
  return [offset, code.length, sourceLength, relativeLength, encoding];
}

/** @param {string} specifier */
const isRelative = (specifier) => specifier.startsWith("./") || specifier.startsWith("../");

/**
 * Returns what `add` does. Whatever fails here is left for Node to load, and to report.
 * @param {() => string | undefined} add
 */
function unlessFailing(add) {
  try {
    return add();
  } catch {
    return undefined;
  }
}

/**
 * Caches what an import leads to, and what that imports. It returns the key of an ES module that is cached.
 * @param {string} specifier
 * @param {string} parentURL
 */
function addImport(specifier, parentURL) {
  const { url, format } = loader.resolveSync(parentURL, { specifier });
  const file = fileURLToPath(url);
  if (format !== "module") {
    addCommonJS(file);
    return undefined;
  }
  const key = url.slice(pathToFileURL(root).href.length);
  if (!file.startsWith(`${root}/`) || pathToFileURL(file).href !== url) return undefined;
  if (accepted.has(url)) return key;
  const source = readSource(file);
  if (source === undefined) return undefined;

  const wrap = eagerly(() => new ModuleWrap(`file://${gradedRoot}${key}`, undefined, source, 0, 0));
  const relative = new Map();
  accepted.add(url);
  for (const request of wrap.getModuleRequests()) {
    const target = unlessFailing(() => addImport(request.specifier, url));
    if (target && isRelative(request.specifier)) relative.set(request.specifier, target);
  }
  index.modules[key] = appendEntry(source, wrap.createCachedData(), relative);
  return key;
}

/**
 * Caches a CommonJS file and what it seems to require. It returns the key of one that is cached.
 * @param {string} file
 */
function addCommonJS(file) {
  if (!file.startsWith(`${root}/`) || !/\.c?js$/.test(file)) return undefined;
  const key = file.slice(root.length);
  if (accepted.has(file)) return key;
  const source = readSource(file);
  if (source === undefined) return undefined;

  vm.compileFunction(source, commonJSParameters); // throws unless it is the body of a function
  const script = eagerly(() => wrapInFunction(gradedRoot + key, commonJSParameters, source));
  const relative = new Map();
  accepted.add(file);
  const { resolve } = createRequire(file);
  for (const [, request] of source.matchAll(/\brequire\(["']([^"'\n]+)["']\)/g)) {
    const target = unlessFailing(() => addCommonJS(resolve(request)));
    if (target && isRelative(request)) relative.set(request, target);
  }
  index.commonJS[key] = appendEntry(source, script.createCachedData(), relative);
  return key;
}

/** Returns the names of the packages that the project and its workspaces declare. */
function declaredPackages() {
  const { packages } = JSON.parse(fs.readFileSync("package-lock.json", "utf8"));
  const own = Object.keys(packages).filter((folder) => !folder.includes("node_modules/"));
  return new Set(own.flatMap((folder) => Object.keys(packages[folder].dependencies ?? {})));
}

function addPackages() {
  addImport("./sample.mjs", pathToFileURL(__filename).href);
  const parent = path.join(project, "package.json");
  for (const name of declaredPackages()) {
    unlessFailing(() => addImport(name, pathToFileURL(parent).href));
    unlessFailing(() => addCommonJS(createRequire(parent).resolve(name)));
  }
}

async function main() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  assert(major === 24 && minor >= 16);
  await addBuiltins();
  if (fs.existsSync("package-lock.json")) addPackages();
  fs.writeFileSync(path.join(__dirname, "data"), Buffer.concat(parts));
  fs.writeFileSync(path.join(__dirname, "index.json"), JSON.stringify(index));
}

main();
