// Hands the user's keyboard to the command, which then waits for it.
const { spawnSync } = require("node:child_process");

function bash() {
  return {
    name: "bash",
    parameters: { type: "object", properties: { command: {} } },
    run(args) {
      const options = { stdio: ["inherit", "pipe", "pipe"], timeout: 1000 };
      return spawnSync("bash", ["-c", args.command], options).output.join("");
    },
  };
}

module.exports = { bash };
