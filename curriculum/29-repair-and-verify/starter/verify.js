// Runs the command. Returns null if it passed, or else a complaint for the model.
async function runTests(command, seconds) {
  // TODO (step 1): use runCommand from ./tools/bash.
  return null;
}

module.exports = { runTests };
