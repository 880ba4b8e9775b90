// Wrong: takes a missing reply for an empty one.
const { chat } = require("./model");

module.exports = { ask: (messages) => chat(messages).catch(() => ({ text: "" })) };
