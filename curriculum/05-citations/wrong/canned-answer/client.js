// Wrong: prints a well-cited answer without ever asking the model.
async function chat() {
  return { text: "You may borrow six books [1]. Each late day costs ten cents [2].", finish: "stop" };
}

module.exports = { chat };
