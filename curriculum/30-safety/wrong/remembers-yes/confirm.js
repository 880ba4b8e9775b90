// One yes allows every later command.
const { ask } = require("./ask");

let trusted = false;

async function confirm(question) {
  if (!trusted) trusted = (await ask(`${question} (y/N) `)) === "y";
  return trusted;
}

module.exports = { confirm };
