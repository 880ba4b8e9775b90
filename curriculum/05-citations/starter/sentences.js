// Returns the sentences of the text, each with its markers.
function splitSentences(text) {
  // TODO 4: this takes the whole text for one sentence.
  return [text];
}

module.exports = { splitSentences };
