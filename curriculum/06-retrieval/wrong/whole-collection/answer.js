// Wrong: lets the answer cite passages that the model never saw.
const { ask } = require("./ask-model");
const { buildMessages } = require("./prompt");
const { search } = require("./search");
const { judge } = require("./verdict");

async function answer(passages, question, top) {
  const verdict = judge(await ask(buildMessages(search(passages, question, top), question)), passages);
  return { ...verdict, files: verdict.cited.map((id) => passages[id - 1].file) };
}

module.exports = { answer };
