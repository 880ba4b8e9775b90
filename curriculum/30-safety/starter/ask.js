const readline = require("node:readline/promises");

// Prints a question and returns the line that the user types:
//   const answer = await ask("Go on? (y/N) ");
async function ask(question) {
  const lines = readline.createInterface({ input: process.stdin, output: process.stderr });
  const answer = await lines.question(question);
  lines.close();
  return answer;
}

module.exports = { ask };
