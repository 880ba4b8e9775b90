// Returns stdout and the status, and loses stderr.
const { spawnSync } = require("node:child_process");

function bash() {
  return {
    name: "bash",
    parameters: { type: "object", properties: { command: {} } },
    run(args) {
      const { stdout, status } = spawnSync("bash", ["-c", args.command]);
      return `${stdout}\n[exit status ${status}]`;
    },
  };
}

module.exports = { bash };
