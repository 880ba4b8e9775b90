// Runs before a program, and has Node take modules from the code cache that write.cjs made.
//
// Node's own loaders still link and run each module, with its own source and URL. Only
// reading, compiling and resolving relative paths are saved. Whatever the cache lacks,
// and everything after a program has customised a loader, loads as it always does.
"use strict";
const { closeSync, openSync, readFileSync, readSync } = require("node:fs");
const { dirname } = require("node:path");
const { BuiltinModule, commonJSParameters, interceptBuiltin, internal, internalBinding, wrapInFunction } = require("./internals.cjs");

/** @typedef {[offset: number, length: number]} Span A part of the data file. */
/**
 * @typedef {[offset: number, code: number, source: number, relative: number, encoding: BufferEncoding]} Entry
 * A package's file: the lengths of its three parts, which follow each other in the data file.
 * The last part is JSON: pairs of a relative specifier and the key that it leads to.
 */
/**
 * @typedef {object} Index
 * @property {string} node is the version that wrote it.
 * @property {Record<string, Span>} builtins has the code of Node's own modules, by id.
 * @property {Record<string, Entry>} modules has ES modules, by their URL from the slash after node_modules.
 * @property {Record<string, Entry>} commonJS has the others, by their path from there.
 */

const { Module, kIsExecuting } = internal("modules/cjs/loader");
const { makeRequireFunction } = internal("modules/helpers");
const { loadHooks, resolveHooks } = internal("modules/customization_hooks");
const { getSourceMapsSupport } = internal("source_map/source_map_cache");
const { ModuleWrap } = internalBinding("module_wrap");
const asyncHooks = BuiltinModule.map.get("internal/modules/esm/hooks");

/** @type {Index} */
const index = JSON.parse(readFileSync(`${__dirname}/index.json`, "utf8"));
const root = dirname(__dirname);
const rootURL = `file://${root}`;
let buffer = Buffer.allocUnsafeSlow(1 << 20);

/**
 * Returns bytes that are valid until the next call. No file stays open for the program to see.
 * @param {number} offset
 * @param {number} length
 */
function read(offset, length) {
  if (length > buffer.length) buffer = Buffer.allocUnsafeSlow(length);
  const file = openSync(`${__dirname}/data`, "r");
  const count = readSync(file, buffer, 0, length, offset);
  closeSync(file);
  return buffer.subarray(0, count);
}

/** @type {Map<string | undefined, Map<string, string>>} The relative specifiers of each file read so far. */
const relatives = new Map();

/**
 * @param {string} name is the file's URL or path.
 * @param {Entry} entry
 */
function readEntry(name, [offset, code, source, relative, encoding]) {
  const data = read(offset, code + source + relative);
  relatives.set(name, new Map(JSON.parse(data.toString("utf8", code + source))));
  return { code: data.subarray(0, code), source: data.toString(encoding, code, code + source) };
}

/**
 * @param {Record<string, Entry>} table
 * @param {string} prefix is what the table's keys leave out.
 * @param {string | undefined} name
 */
const find = (table, prefix, name) => (name?.startsWith(prefix) ? table[name.slice(prefix.length)] : undefined);

const isCustomised = () => resolveHooks.length > 0 || loadHooks.length > 0 || asyncHooks.loaded || getSourceMapsSupport().enabled;

function cacheBuiltins() {
  for (const [id, span] of Object.entries(index.builtins)) {
    interceptBuiltin(id, (withCache) => withCache(read(span[0], span[1])));
  }
}

/**
 * Returns an ES module from the cache, or nothing.
 * @param {string} url
 */
function compileModule(url) {
  const entry = find(index.modules, rootURL, url);
  if (!entry) return undefined;
  const { code, source } = readEntry(url, entry);
  try {
    return new ModuleWrap(url, undefined, source, 0, 0, code);
  } catch {
    return undefined; // V8 rejects the code once a program has changed its flags.
  }
}

function cacheModules() {
  const loader = internal("modules/esm/loader").getOrInitializeCascadedLoader();
  const { registerModule } = internal("modules/esm/utils");
  const { resolveSync, loadAndTranslate } = loader;

  /** @type {(parentURL: string, request: {specifier: string}, ...rest: unknown[]) => unknown} */
  loader.resolveSync = (parentURL, request, ...rest) => {
    const key = relatives.get(parentURL)?.get(request.specifier);
    if (!key || isCustomised()) return resolveSync.call(loader, parentURL, request, ...rest);
    return { __proto__: null, url: rootURL + key, format: "module" };
  };

  /** @type {(resolved: string | {url: string}, context: {importAttributes: object}, parentURL?: string) => unknown} */
  loader.loadAndTranslate = (resolved, context, parentURL) => {
    // Releases of Node 24 differ in this argument.
    const url = typeof resolved === "string" ? resolved : resolved.url;
    const isPlain = parentURL !== undefined && Object.keys(context.importAttributes).length === 0 && !isCustomised();
    const wrap = isPlain && compileModule(url);
    if (!wrap) return loadAndTranslate.call(loader, resolved, context, parentURL);
    registerModule(wrap, {
      /** @param {object} meta */
      initializeImportMeta: (meta) => loader.importMetaInitialize(meta, { url }),
      /** @type {(specifier: string, referrer: unknown, attributes: object, phase: number) => unknown} */
      importModuleDynamically: (specifier, _, attributes, phase) => loader.import(specifier, url, attributes, phase),
    });
    return wrap;
  };
}

function cacheCommonJS() {
  const { _resolveFilename: resolveFilename } = Module;
  const { _compile: compile } = Module.prototype;
  const usualWrapper = Module.wrap("");

  /** @type {(request: string, parent: {filename: string} | undefined, isMain: boolean, options: unknown) => string} */
  Module._resolveFilename = (request, parent, isMain, options) => {
    const key = relatives.get(parent?.filename)?.get(request);
    if (!key || options || isCustomised()) return resolveFilename.call(Module, request, parent, isMain, options);
    return root + key;
  };

  /**
   * @this {any}
   * @param {string} content
   * @param {string} filename
   * @param {string} [format]
   */
  function compileCached(content, filename, format) {
    const entry = find(index.commonJS, root, filename);
    const cached = entry && readEntry(filename, entry);
    const isPlain = (format ?? "commonjs") === "commonjs" && Module.wrap("") === usualWrapper && !isCustomised();
    if (cached?.source !== content || !isPlain) return compile.call(this, content, filename, format);

    const run = wrapInFunction(filename, commonJSParameters, content, cached.code).runInThisContext();
    this[kIsExecuting] = true;
    const result = run.call(this.exports, this.exports, makeRequireFunction(this), this, filename, dirname(filename));
    this[kIsExecuting] = false;
    return result;
  }

  // A getter keeps this file out of the stack traces of the program's own modules.
  // V8 then no longer finds the method's name by itself.
  Object.defineProperty(compile, "name", { value: "_compile" });
  Object.defineProperty(Module.prototype, "_compile", {
    get() {
      return find(index.commonJS, root, this.filename) ? compileCached : compile;
    },
    set(value) {
      Object.defineProperty(this, "_compile", { value, writable: true, enumerable: true, configurable: true });
    },
  });
}

/** Leaves the program, and whatever it starts, with the options and modules of a plain `node PROGRAM`. */
function hideOptions() {
  process.execArgv.length = 0;
  const isPublic = (/** @type {string} */ id) => !id.startsWith("internal/");
  const allowed = BuiltinModule.getAllBuiltinModuleIds().filter(isPublic);
  BuiltinModule.setRealmAllowRequireByUsers(allowed.map((/** @type {string} */ id) => id.replace("node:", "")));
  Module.builtinModules = Object.freeze(Module.builtinModules.filter(isPublic));
  for (const filename of Object.keys(require.cache)) {
    if (dirname(filename) === __dirname) delete require.cache[filename];
  }
}

if (index.node === process.version && internalBinding("worker").isMainThread) {
  cacheBuiltins();
  if (Object.keys(index.modules).length > 0) cacheModules();
  if (Object.keys(index.commonJS).length > 0) cacheCommonJS();
}
hideOptions();
