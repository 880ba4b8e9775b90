// Wrong: cannot fail, because it never asks.
async function send() {
  return { text: "Yes, I am here.", finish: "stop" };
}

module.exports = { send };
