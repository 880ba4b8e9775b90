// execSync throws when a command fails, and its stdout is lost.
const { execSync } = require("node:child_process");

function bash() {
  return {
    name: "bash",
    parameters: { type: "object", properties: { command: {} } },
    run(args) {
      return execSync(args.command, { encoding: "utf8" });
    },
  };
}

module.exports = { bash };
