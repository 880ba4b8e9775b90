// Returns the best passages for the question, at most top of them.
function search(passages, question, top) {
  // TODO 2: score each passage with keywords() from keywords.js, drop those
  // that share no keyword with the question, and put the best first.
  return passages.slice(0, top);
}

module.exports = { search };
