// Returns the messages for the model. A source is { id, text }.
function buildMessages(sources, question) {
  // TODO 1: show the model every source as "[id] text", and tell it the rules.
  const rules = `You have ${sources.length} sources.`;
  return [
    { role: "system", content: rules },
    { role: "user", content: question },
  ];
}

module.exports = { buildMessages };
