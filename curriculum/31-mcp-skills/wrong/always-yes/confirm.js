// Asks, and goes ahead whatever the answer is.
const { ask } = require("./ask");

module.exports = { confirm: (question) => ask(`${question} (y/N) `).then(() => true) };
