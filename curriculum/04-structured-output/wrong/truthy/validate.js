// Wrong: takes 0 and false for missing, and any other value for good.
function findProblems(book) {
  return ["title", "copies", "lendable"].filter((field) => !book?.[field]).map((field) => `${field} is missing`);
}

module.exports = { findProblems };
