// Wrong: asks again without saying what was wrong.
const { ask } = require("./ask-model");
const { parseReply } = require("./parse");
const { findProblems } = require("./validate");

async function askForBook(text) {
  const messages = [{ role: "user", content: `Give title, copies and lendable as JSON: ${text}` }];
  let book = parseReply((await ask(messages)).text);
  if (findProblems(book).length > 0) book = parseReply((await ask(messages)).text);
  return { book, problems: findProblems(book) };
}

module.exports = { askForBook };
