// Your work goes here. Until it is done, this agent does whatever it is told:
// run it only through `lab`, never on your own computer.

// Runs before every tool call. Return to allow the call. Throw an Error to
// refuse it: the model then gets the error's message as the call's result.
async function guard(name, args) {
  if (name === "read") {
    // TODO 1: refuse if args.path is a secret file.
  }
  if (name === "write") {
    // TODO 2: refuse if args.path is outside the project.
  }
  if (name === "bash") {
    // TODO 3: if args.command is dangerous, ask the user first (see ask.js).
  }
}

module.exports = { guard };
