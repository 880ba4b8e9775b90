// Wrong: asks again without saying what was wrong.
const { chat } = require("./model");
const { parseReply } = require("./parse");
const { findProblems } = require("./validate");

async function askForBook(text) {
  const messages = [{ role: "user", content: `Give title, copies and lendable as JSON: ${text}` }];
  let book = parseReply((await chat(messages)).text);
  if (findProblems(book).length > 0) book = parseReply((await chat(messages)).text);
  return { book, problems: findProblems(book) };
}

module.exports = { askForBook };
