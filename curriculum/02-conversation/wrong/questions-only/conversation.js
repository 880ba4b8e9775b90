// Wrong: keeps the user's lines and drops the model's. A reset takes the
// system message too, and a failed question stays in the history.
const { chat } = require("./client");

let history = [{ role: "system", content: "Be brief." }];

async function handleLine(line) {
  if (line.trim() === "") return;
  if (line === "/reset") {
    history = [];
    return;
  }
  history.push({ role: "user", content: line });
  await chat(history).then((reply) => console.log(reply.text), console.error);
}

module.exports = { handleLine };
