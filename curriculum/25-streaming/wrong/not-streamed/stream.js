// Wrong: asks for the whole reply, and prints it when it has come.
const { chat } = require("./lib/model");

async function streamChat(messages, tools) {
  const reply = await chat(messages, tools);
  console.log(reply.content);
  return reply;
}

module.exports = { streamChat };
