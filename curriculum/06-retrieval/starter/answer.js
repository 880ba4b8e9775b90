const { ask } = require("./ask-model");
const { buildMessages } = require("./prompt");
const { search } = require("./search");
const { judge } = require("./verdict");

// Returns lab 05's verdict, and the files that the answer cites.
async function answer(passages, question, top) {
  const found = search(passages, question, top);
  // TODO 3: if nothing was found, abstain without asking the model.
  const reply = await ask(buildMessages(found, question));
  // TODO 4: which passages may the answer cite? And fill in files.
  const verdict = judge(reply, passages);
  return { ...verdict, files: [] };
}

module.exports = { answer };
