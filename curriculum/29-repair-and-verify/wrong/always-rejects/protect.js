const fs = require("node:fs");
const { Failure } = require("./lib/cli");

// Wrong: two Buffers are never ===, even when they hold the same bytes.
function protect(paths) {
  const before = paths.map((name) => fs.readFileSync(name));
  return function checkProtected() {
    if (paths.some((name, i) => fs.readFileSync(name) !== before[i])) throw new Failure("Rejected.", 1);
  };
}

module.exports = { protect };
