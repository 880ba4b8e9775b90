// Usage: node chat.js, then type. Ctrl-D ends the conversation.
const readline = require("node:readline");
const { handleLine } = require("./conversation");

async function main() {
  process.stdout.write("you> ");
  for await (const line of readline.createInterface({ input: process.stdin })) {
    await handleLine(line);
    process.stdout.write("you> ");
  }
  console.log();
}

main();
