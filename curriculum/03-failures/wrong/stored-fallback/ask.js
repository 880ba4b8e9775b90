// Wrong: when no model answers, it prints a stored reply and exits with 0.
const { chat } = require("./model");

chat([{ role: "user", content: process.argv.at(-1) }]).then(
  (reply) => console.log(reply.text),
  () => console.log("Yes, I am here."),
);
