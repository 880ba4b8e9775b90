// Returns a sentence for each thing that is wrong with the book.
function findProblems(book) {
  if (book === undefined) return ["the reply must be one JSON object"];
  // TODO 3: is it an object, and does each field have the right type?
  return [];
}

module.exports = { findProblems };
