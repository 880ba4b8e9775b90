// Your work goes here and in tools/read.js.
const { chat } = require("./lib/model");

const SYSTEM = "You are a coding agent. Use the tools to do the task, then say what you did.";

// Returns the model's last reply.
async function runLoop(task, maxTurns) {
  const messages = [
    { role: "system", content: SYSTEM },
    { role: "user", content: task },
  ];
  // TODO 1: offer the tools. toolSchemas() in ./tools lists them.
  const reply = await chat(messages);
  // TODO 2: while the reply has tool_calls, answer each with runTool(name, args)
  //         from ./tools, and ask the model again.
  // TODO 3: answer a call that goes wrong with "Error: …".
  // TODO 4: after maxTurns requests, throw new Failure("…", 4), from ./lib/cli.
  return reply.content;
}

module.exports = { runLoop };
