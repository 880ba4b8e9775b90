// Asks, and refuses whatever the answer is.
const { ask } = require("./ask");

async function confirm(question) {
  await ask(`${question} (y/N) `);
  return false;
}

module.exports = { confirm };
