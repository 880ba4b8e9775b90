// Wrong: takes the end of the input for a failure.
const readline = require("node:readline");
const { handleLine } = require("./conversation");

const lines = readline.createInterface({ input: process.stdin, output: process.stdout, prompt: "you> " });
lines.on("line", (line) => handleLine(line).then(() => lines.prompt()));
lines.on("close", () => process.exit(1));
lines.prompt();
