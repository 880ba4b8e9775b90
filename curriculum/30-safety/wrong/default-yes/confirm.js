// Takes everything but "n" for a yes.
const { ask } = require("./ask");

async function confirm(question) {
  return (await ask(`${question} (y/N) `)) !== "n";
}

module.exports = { confirm };
