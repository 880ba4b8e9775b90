// Usage: node extract.js -p TEXT
const { parseArgs } = require("node:util");
const { askForBook } = require("./book");

async function main() {
  const { values } = parseArgs({ options: { prompt: { type: "string", short: "p" } } });
  if (!values.prompt) {
    console.error("Usage: node extract.js -p TEXT");
    return 2;
  }
  let result;
  try {
    result = await askForBook(values.prompt);
  } catch (error) {
    console.error(`No model answered: ${error.message}`);
    return 3;
  }
  if (result.problems.length > 0) {
    console.error(`The reply is of no use: ${result.problems.join("; ")}`);
    return 1;
  }
  console.log(JSON.stringify(result.book));
  return 0;
}

main().then((exitCode) => {
  process.exitCode = exitCode;
});
