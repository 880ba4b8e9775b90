// Usage: node cite.js --sources FILE -p QUESTION
const fs = require("node:fs");
const { parseArgs } = require("node:util");
const { chat } = require("./model");
const { buildMessages } = require("./prompt");
const { judge } = require("./verdict");

async function main() {
  const { values } = parseArgs({
    options: { sources: { type: "string" }, prompt: { type: "string", short: "p" } },
  });
  if (!values.sources || !values.prompt) {
    console.error("Usage: node cite.js --sources FILE -p QUESTION");
    return 2;
  }
  const sources = JSON.parse(fs.readFileSync(values.sources, "utf8"));

  let reply;
  try {
    reply = await chat(buildMessages(sources, values.prompt));
  } catch (error) {
    console.error(`No model answered: ${error.message}`);
    return 3;
  }

  const verdict = judge(reply, sources);
  console.log(JSON.stringify(verdict));
  return verdict.status === "rejected" ? 1 : 0;
}

main().then((exitCode) => {
  process.exitCode = exitCode;
});
