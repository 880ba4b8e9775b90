// Like chat in lib/model.js, but prints the reply's text as it arrives.
// You do not need to change this file.
const { readEvents } = require("./events");
const { Failure } = require("./lib/cli");
const { collectReply } = require("./reply");

async function streamChat(messages, tools) {
  try {
    const response = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: `Bearer ${process.env.OPENAI_API_KEY}` },
      body: JSON.stringify({ model: "lab", messages, tools, stream: true }),
    });
    if (!response.ok) throw new Error(`status ${response.status}: ${await response.text()}`);
    return await collectReply(readEvents(response));
  } catch (error) {
    throw new Failure(`The model did not answer (${error.message})`, 3);
  }
}

module.exports = { streamChat };
