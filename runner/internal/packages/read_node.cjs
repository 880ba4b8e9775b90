// Lists the Node packages that a submission declares, with npm's own readers.
//
// It gets the JSON of `nodeFiles` in declared_node.go and the path of npm, and prints
// the JSON of `reading` in reading.go. The manifests lie in the current folder.
const fs = require("node:fs");
const path = require("node:path");
const { createRequire } = require("node:module");

const requireOfNpm = createRequire(fs.realpathSync(process.argv[3]));
const parseSpec = requireOfNpm("npm-package-arg");
const mapWorkspaces = requireOfNpm("@npmcli/map-workspaces");

const given = JSON.parse(fs.readFileSync(process.argv[2], "utf8"));
const manifests = given.manifests ?? {};
/** @type {object[]} */
const wanted = [];
/** @type {object[]} */
const problems = [];
/** The folders whose manifests count. A Set's loop also visits what is added meanwhile. */
const members = new Set(["."]);

/** @param {string} folder */
const fileIn = (folder) => path.join(given.root, folder, "package.json");

/**
 * Adds one dependency, unless it names a place outside the submission.
 * @param {string} file where it is declared, or "" for the lab
 * @param {{folder: string, field: string}} place
 * @param {string} key
 * @param {string} spec
 */
function want(file, place, key, spec) {
  const sibling = [...members].some((folder) => folder !== "." && manifests[folder].name === key);
  let parsed;
  try {
    parsed = parseSpec.resolve(key, sibling ? "*" : spec.replace(/^link:/, "file:"), path.resolve(place.folder));
  } catch (error) {
    const badName = /** @type {{code?: string}} */ (error).code === "EINVALIDPACKAGENAME";
    problems.push(badName ? { kind: "not-a-name", file, what: key } : { kind: "refused", file, what: `${key}: ${spec}` });
    return;
  }
  const folder = parsed.type === "directory" ? path.relative(".", parsed.fetchSpec) : "";
  if (sibling) {
    wanted.push({ file, ...place, key, asked: ["*"], local: true });
  } else if (Object.hasOwn(manifests, folder)) {
    members.add(folder);
    wanted.push({ file, ...place, key, asked: [`file:${path.relative(place.folder, folder)}`], local: true });
  } else if (parsed.registry) {
    wanted.push({ file, ...place, key, name: parsed.subSpec?.name ?? key, asked: [spec.trim()] });
  } else {
    problems.push({ kind: "refused", file, what: `${key}: ${spec}` });
  }
}

/**
 * Returns the overrides that only choose among the registry's versions of a package.
 * @param {Record<string, any>} overrides
 * @returns {Record<string, any>}
 */
function plainOverrides(overrides) {
  /** @type {Record<string, any>} */
  const kept = {};
  for (const [key, value] of Object.entries(overrides)) {
    if (typeof value !== "string") {
      kept[key] = plainOverrides(value ?? {});
    } else if (value.startsWith("$") || isFromRegistry(value)) {
      kept[key] = value;
    } else {
      problems.push({ kind: "refused", file: fileIn("."), what: `${key}: ${value}` });
    }
  }
  return kept;
}

/** @param {string} spec */
function isFromRegistry(spec) {
  try {
    const parsed = parseSpec.resolve("any", spec);
    return parsed.registry && (parsed.type !== "alias" || given.anyName);
  } catch {
    return false;
  }
}

async function main() {
  if (manifests["."]?.workspaces) {
    for (const folder of (await mapWorkspaces({ cwd: process.cwd(), pkg: manifests["."] })).values()) {
      const member = path.relative(".", folder);
      if (Object.hasOwn(manifests, member)) members.add(member);
    }
  }
  for (const text of given.install ?? []) {
    const { name, rawSpec } = parseSpec(text);
    want("", { folder: ".", field: "dependencies" }, name ?? text, rawSpec);
  }
  for (const folder of members) {
    for (const field of ["dependencies", "optionalDependencies"]) {
      for (const [key, spec] of Object.entries(manifests[folder]?.[field] ?? {})) {
        want(fileIn(folder), { folder, field }, key, spec);
      }
    }
  }
  for (const { file, spec } of given.launched ?? []) {
    const { name, rawSpec } = parseSpec(spec);
    if (!manifests["."]?.dependencies?.[name]) want(file, { folder: ".", field: "dependencies" }, name ?? spec, rawSpec);
  }
  const overrides = plainOverrides(manifests["."]?.overrides ?? {});
  console.log(JSON.stringify({ wanted, problems, folders: [...members].slice(1), overrides }));
}

main();
