// Wrong: old messages go one by one, so a result can outlive its call.
function toRounds(messages) {
  if (messages.length === 0) return [];
  const newest = messages.findLastIndex((message) => message.role === "assistant");
  return [...messages.slice(0, newest).map((message) => [message]), messages.slice(newest)];
}

module.exports = { toRounds };
