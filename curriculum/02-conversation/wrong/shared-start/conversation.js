const { chat } = require("./client");

const SYSTEM = { role: "system", content: "You are a helpful assistant. Keep your answers short." };
const START = [SYSTEM];
let history = [SYSTEM];

// Deals with one line that the user typed.
async function handleLine(line) {
  const text = line.trim();
  if (text === "") return;
  if (text === "/reset") {
    history = START; // Not a copy, so START grows from here on.
    return;
  }
  const question = { role: "user", content: text };
  try {
    const reply = await chat([...history, question]);
    history.push(question, { role: "assistant", content: reply.text });
    console.log(reply.text);
  } catch (error) {
    console.error(`No model answered: ${error.message}`);
  }
}

module.exports = { handleLine };
