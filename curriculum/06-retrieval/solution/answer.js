const { chat } = require("./model");
const { buildMessages } = require("./prompt");
const { search } = require("./search");
const { judge } = require("./verdict");

const NO_IDEA = { text: "I don't know.", finish: "stop" };

// Returns lab 05's verdict, and the files that the answer cites.
async function answer(passages, question, top) {
  const found = search(passages, question, top);
  const reply = found.length === 0 ? NO_IDEA : await chat(buildMessages(found, question));
  const verdict = judge(reply, found);
  const cited = found.filter((passage) => verdict.cited.includes(passage.id));
  return { ...verdict, files: cited.map((passage) => passage.file) };
}

module.exports = { answer };
