// Wrong: looks like a chat, but never asks the model.
async function handleLine(line) {
  console.log(`You said: ${line}`);
}

module.exports = { handleLine };
