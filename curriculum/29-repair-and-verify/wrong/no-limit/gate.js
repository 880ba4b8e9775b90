const { runTests } = require("./verify");

// Wrong: it never gives up, and it trusts any green run.
function makeGate(command, protectedPaths, maxRepairs, seconds) {
  return async () => (command ? runTests(command, seconds) : null);
}

module.exports = { makeGate };
