// Returns the gate: the function that the loop calls whenever the model says
// that it is done. The gate returns null if that is true, or else a complaint
// for the model. It throws a Failure to end the run.
function makeGate(command, protectedPaths, maxRepairs, seconds) {
  // This part runs once, before the first request.
  // TODO (step 3): call protect from ./protect.

  return async function gate() {
    // TODO (step 1): call runTests from ./verify.
    // TODO (step 2): count the repairs.
    return null;
  };
}

module.exports = { makeGate };
