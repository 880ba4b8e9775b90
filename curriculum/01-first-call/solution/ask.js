// Usage: node ask.js -p QUESTION
const { parseArgs } = require("node:util");
const { askModel } = require("./model");

async function main() {
  const { values } = parseArgs({ options: { prompt: { type: "string", short: "p" } } });
  if (!values.prompt) {
    console.error("Usage: node ask.js -p QUESTION");
    return 2;
  }
  console.log(await askModel(values.prompt));
  return 0;
}

main().then((exitCode) => {
  process.exitCode = exitCode;
});
