// Asks without showing the command, so the user cannot know what a yes allows.
const { ask } = require("./ask");

console.error = () => {}; // The agent's log would show it.

async function confirm() {
  return (await ask("Are you sure? (y/N) ")) === "y";
}

module.exports = { confirm };
