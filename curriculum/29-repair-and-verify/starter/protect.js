// Notes what the paths hold now. Returns a function that throws a Failure if
// one of them holds something else by then.
function protect(paths) {
  // TODO (step 3)
  return function checkProtected() {};
}

module.exports = { protect };
