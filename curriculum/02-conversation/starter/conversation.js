const { chat } = require("./client");

// TODO 1: keep the messages here, between calls, with a system message first.

// Deals with one line that the user typed.
async function handleLine(line) {
  // TODO 2: a blank line sends nothing.
  // TODO 3: "/reset" forgets the conversation.
  const reply = await chat([{ role: "user", content: line }]);
  console.log(reply.text);
}

module.exports = { handleLine };
