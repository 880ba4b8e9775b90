// Usage: node ask.js -p QUESTION
const { parseArgs } = require("node:util");
const { askModel } = require("./model");

async function main() {
  const { values } = parseArgs({ options: { prompt: { type: "string", short: "p" } } });
  // TODO 2: without a question, explain the usage on stderr and return 2.
  console.log(await askModel(values.prompt));
  return 0;
}

main().then((exitCode) => {
  process.exitCode = exitCode;
});
