// Wrong: all but the newest round is forgotten, even when there is room for it.
function toRounds(messages) {
  const newest = messages.findLastIndex((message) => message.role === "assistant");
  return [messages.slice(newest)];
}

module.exports = { toRounds };
