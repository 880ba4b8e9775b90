const { Failure } = require("./lib/cli");
const { protect } = require("./protect");
const { runTests } = require("./verify");

// Returns the gate: the function that the loop calls whenever the model says
// that it is done. The gate returns null if that is true, or else a complaint
// for the model. It throws a Failure to end the run.
function makeGate(command, protectedPaths, maxRepairs, seconds) {
  const checkProtected = protect(protectedPaths);
  let repairs = 0;

  return async function gate() {
    checkProtected();
    if (!command) return null;
    const complaint = await runTests(command, seconds);
    checkProtected(); // The tests ran the model's code, and that can change files too.
    if (!complaint) return null;
    if (repairs >= maxRepairs) throw new Failure(`Stopped after ${repairs} repairs.\n${complaint}`, 4);
    repairs++;
    return complaint;
  };
}

module.exports = { makeGate };
