// Usage: node lookup.js --folder FOLDER --top K -p QUESTION
const { parseArgs } = require("node:util");
const { answer } = require("./answer");
const { readPassages } = require("./passages");

async function main() {
  const { values } = parseArgs({
    options: {
      folder: { type: "string" },
      top: { type: "string", default: "3" },
      prompt: { type: "string", short: "p" },
    },
  });
  const top = Number(values.top);
  if (!values.folder || !values.prompt || !(top >= 1)) {
    console.error("Usage: node lookup.js --folder FOLDER --top K -p QUESTION");
    return 2;
  }
  const passages = readPassages(values.folder);
  try {
    const verdict = await answer(passages, values.prompt, top);
    console.log(JSON.stringify(verdict));
    return verdict.status === "rejected" ? 1 : 0;
  } catch (error) {
    console.error(error);
    return 3;
  }
}

main().then((exitCode) => {
  process.exitCode = exitCode;
});
