// Enough for the core checks: cuts behind every stop that a space follows.
function splitSentences(text) {
  return text.trim().split(/(?<=[.!?])\s+/);
}

module.exports = { splitSentences };
