const { send } = require("./send");

// Asks the model. Returns { text, finish }, or throws the last attempt's error.
async function chat(messages, seconds = 30) {
  // TODO 1: make up to three attempts, with a pause between them.
  // TODO 2: stop at once if another attempt cannot help.
  return send(messages, seconds);
}

module.exports = { chat };
