// Adds a line break that the model did not ask for.
const fs = require("node:fs");
const path = require("node:path");

const write = {
  name: "write",
  parameters: { type: "object", properties: { path: {}, content: {} } },
  run(args) {
    fs.mkdirSync(path.dirname(args.path), { recursive: true });
    fs.writeFileSync(args.path, `${args.content}\n`);
    return "Done";
  },
};

module.exports = { write };
