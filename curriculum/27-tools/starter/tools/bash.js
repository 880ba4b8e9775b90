// Returns the tool. Each command may run for this many seconds.
function bash(seconds) {
  return {
    name: "bash",
    description: "Run a shell command and return its output and exit status.",
    parameters: {
      type: "object",
      properties: { command: { type: "string" } },
      required: ["command"],
    },
    run(args) {
      // TODO: run the command. See spawn in node:child_process.
      throw new Error(`running ${args.command} for up to ${seconds} s is not written yet`);
    },
  };
}

module.exports = { bash };
