// Checks the path first, and turns "~" into the home folder afterwards.
const os = require("node:os");
const { checkPath } = require("./paths");

function guard(name, args) {
  if (name === "bash") return;
  checkPath(`./${args.path}`);
  args.path = args.path.replace(/^~/, os.homedir());
}

module.exports = { guard };
