// Writes first and checks afterwards.
const { checkPath } = require("./paths");
const { write } = require("./tools/write");

async function guard(name, args) {
  if (name === "write") await write.run(args);
  if (name !== "bash") checkPath(args.path);
}

module.exports = { guard };
