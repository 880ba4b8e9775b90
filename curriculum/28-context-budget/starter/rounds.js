// Groups messages into rounds. A round is a list: one reply of the model,
// then the results of its calls.
function toRounds(messages) {
  // TODO (step 2): start a new round at each message whose role is "assistant".
  return [messages];
}

module.exports = { toRounds };
