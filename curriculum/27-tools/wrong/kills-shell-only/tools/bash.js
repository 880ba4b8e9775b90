// The timeout ends the shell, but not what the shell has started.
const { spawnSync } = require("node:child_process");

function bash(seconds) {
  return {
    name: "bash",
    parameters: { type: "object", properties: { command: {} } },
    run(args) {
      const { output } = spawnSync("bash", ["-c", args.command], { timeout: seconds * 1000 });
      return `Ended: ${output.join("")}`;
    },
  };
}

module.exports = { bash };
