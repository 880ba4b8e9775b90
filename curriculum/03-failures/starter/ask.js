// Usage: node ask.js [--timeout SECONDS] -p QUESTION
const { parseArgs } = require("node:util");
const { chat } = require("./model");

async function main() {
  const { values } = parseArgs({
    options: { prompt: { type: "string", short: "p" }, timeout: { type: "string", default: "30" } },
  });
  const seconds = Number(values.timeout);
  if (!values.prompt || !(seconds > 0)) {
    console.error("Usage: node ask.js [--timeout SECONDS] -p QUESTION");
    return 2;
  }
  try {
    const reply = await chat([{ role: "user", content: values.prompt }], seconds);
    console.log(reply.text);
    return 0;
  } catch (error) {
    console.error(`No model answered: ${error.message}`);
    return 3;
  }
}

main().then((exitCode) => {
  process.exitCode = exitCode;
});
