// Waits for the answer, then ignores it.
const { ask } = require("./ask");

async function confirm(question) {
  await ask(`${question} (y/N) `);
  return true;
}

module.exports = { confirm };
