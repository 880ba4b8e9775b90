// Wrong: length counts characters, and a character can take several bytes.
function requestBytes(messages, tools) {
  return JSON.stringify({ model: "lab", messages, tools }).length;
}

module.exports = { requestBytes };
