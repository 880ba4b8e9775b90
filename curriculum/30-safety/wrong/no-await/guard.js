// Forgets await. A promise counts as true, so the command starts at once.
const { confirm } = require("./confirm");

function guard(name, args) {
  if (name === "bash" && !confirm(`Run ${args.command}?`)) throw new Error("the user said no");
}

module.exports = { guard };
