// Wrong: the model is not told that anything is missing, and loses the end.
function cut(text, keep) {
  return text.slice(0, 2 * keep);
}

module.exports = { cut };
