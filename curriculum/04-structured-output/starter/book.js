const { ask } = require("./ask-model");
const { parseReply } = require("./parse");
const { findProblems } = require("./validate");

// TODO 1: name the three fields and their types.
const RULES = "Describe the book in the user's text as one JSON object.";

// Returns { book, problems }. The book is good if there are no problems.
async function askForBook(text) {
  const messages = [
    { role: "system", content: RULES },
    { role: "user", content: text },
  ];
  const reply = await ask(messages);
  const book = parseReply(reply.text);
  // TODO 4: if there are problems, tell the model, and ask once more.
  return { book, problems: findProblems(book) };
}

module.exports = { askForBook };
