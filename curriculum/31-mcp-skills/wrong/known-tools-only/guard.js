// Guards the tools that it knows, so a new one runs unasked.
const { confirm } = require("./confirm");
const { checkPath } = require("./paths");

async function guard(name, args) {
  if (["read", "write", "edit"].includes(name)) checkPath(args.path);
  if (name === "bash" && !(await confirm(args.command))) throw new Error("the user said no");
}

module.exports = { guard };
