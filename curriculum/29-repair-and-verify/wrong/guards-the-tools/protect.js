const { beforeCall } = require("./tools");

// Wrong: it stops write and edit, but the shell can change a file too.
function protect(paths) {
  beforeCall((name, args) => {
    if (name !== "read" && paths.includes(args.path)) throw new Error("that file is protected");
  });
  return function checkProtected() {};
}

module.exports = { protect };
