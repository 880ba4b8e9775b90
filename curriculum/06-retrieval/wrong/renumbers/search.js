// Wrong: numbers what it found from 1, so that an id no longer names its file.
const { keywords } = require("./keywords");

function search(passages, question, top) {
  const wanted = keywords(question);
  const score = (passage) => keywords(passage.text).filter((word) => wanted.includes(word)).length;
  const best = passages.filter((passage) => score(passage) > 0).sort((a, b) => score(b) - score(a));
  return best.slice(0, top).map((passage, index) => ({ ...passage, id: index + 1 }));
}

module.exports = { search };
