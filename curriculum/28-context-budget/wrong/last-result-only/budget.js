// Wrong: it cuts the last result, as if a reply never held more than one call.
const { cut } = require("./cut");

function fit(messages) {
  const last = messages.at(-1);
  if (last.role !== "tool") return messages;
  return [...messages.slice(0, -1), { ...last, content: cut(last.content, 1000) }];
}

module.exports = { fit };
