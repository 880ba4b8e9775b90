const { STOP_WORDS } = require("./stop-words");

// Returns the keywords of a text, each once.
function keywords(text) {
  const words = text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  return [...new Set(words)].filter((word) => !STOP_WORDS.includes(word));
}

module.exports = { keywords };
