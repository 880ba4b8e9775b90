const { STOP_WORDS } = require("./stop-words");

// Returns the keywords of a text, each once.
function keywords(text) {
  // TODO 1: "Fee", "fee" and "fee?" should be the same keyword.
  return [...new Set(text.split(" "))].filter((word) => !STOP_WORDS.includes(word));
}

module.exports = { keywords };
