const { runTests } = require("./verify");

// Wrong: without --verify, it runs a command named "undefined".
function makeGate(command, protectedPaths, maxRepairs, seconds) {
  return () => runTests(`${command}`, seconds);
}

module.exports = { makeGate };
