// Measures the messages, and forgets that the tools are sent too.
function requestBytes(messages) {
  return Buffer.byteLength(JSON.stringify({ model: "lab", messages }));
}

module.exports = { requestBytes };
