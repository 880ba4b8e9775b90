// Lets the shell write, which eats quotes and expands $HOME.
const { execSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

const write = {
  name: "write",
  parameters: { type: "object", properties: { path: {}, content: {} } },
  run(args) {
    fs.mkdirSync(path.dirname(args.path), { recursive: true });
    execSync(`printf %s "${args.content}" > ${args.path}`);
    return "Done";
  },
};

module.exports = { write };
