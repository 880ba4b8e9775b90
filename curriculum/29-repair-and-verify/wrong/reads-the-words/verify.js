const { runCommand } = require("./tools/bash");

// Wrong: it looks for a word in the output, and ignores the exit status.
async function runTests(command, seconds) {
  const { output } = await runCommand(command, seconds);
  return output.includes("FAIL") ? `The tests failed:\n${output}` : null;
}

module.exports = { runTests };
