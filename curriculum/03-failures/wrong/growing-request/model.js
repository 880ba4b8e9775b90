// Wrong: every attempt adds the question to the messages once more.
const { setTimeout: sleep } = require("node:timers/promises");
const { send } = require("./send");

async function chat(messages, seconds) {
  try {
    return await send(messages, seconds);
  } catch (error) {
    if (messages.length === 3) throw error;
    await sleep(400);
    return chat([...messages, messages[0]], seconds);
  }
}

module.exports = { chat };
