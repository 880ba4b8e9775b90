const { runCommand } = require("./tools/bash");

// Wrong: the model hears that the tests failed, but not why.
async function runTests(command, seconds) {
  const { status } = await runCommand(command, seconds);
  return status === 0 ? null : "The tests failed. Try again.";
}

module.exports = { runTests };
