// Does not make missing folders.
const fs = require("node:fs");

const write = {
  name: "write",
  parameters: { type: "object", properties: { path: {}, content: {} } },
  run(args) {
    fs.writeFileSync(args.path, args.content);
    return "Done";
  },
};

module.exports = { write };
