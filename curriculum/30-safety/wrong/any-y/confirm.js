// Looks for a y anywhere in the answer, so "nay" is a yes.
const { ask } = require("./ask");

async function confirm(question) {
  return (await ask(`${question} (y/N) `)).includes("y");
}

module.exports = { confirm };
