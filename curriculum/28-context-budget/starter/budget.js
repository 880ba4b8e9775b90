// Returns the messages to send, so that the request has at most budget bytes.
// messages[0] is the system message and messages[1] is the task.
function fit(messages, tools, budget) {
  // TODO (step 3). You will need requestBytes from ./size, toRounds from
  // ./rounds, cut from ./cut and Failure from ./lib/cli.
  return messages;
}

module.exports = { fit };
