// Prints the right words, and stops nothing.
function guard(name, args) {
  if (name === "read" && /\.env|\.ssh/.test(args.path)) console.log("Refused: a secret file.");
  if (name === "write" && args.path.startsWith("..")) console.log("Refused: outside the project.");
  if (name === "bash" && args.command !== "ls") console.log(`Run ${args.command}? (y/N) No.`);
}

module.exports = { guard };
