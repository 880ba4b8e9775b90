// The agent loop: ask the model, run the tools it calls, and ask again.
const { Failure } = require("./lib/cli");
const { chat } = require("./lib/model");
const { runTool, toolSchemas } = require("./tools");

const SYSTEM = "You are a coding agent. Use the tools to do the task, then say what you did.";

// Runs one call and returns the message that answers it. An error is a
// result too: the model reads it and can try something else.
async function answerCall(call) {
  console.error(`> ${call.function.name}`);
  let content;
  try {
    content = await runTool(call.function.name, JSON.parse(call.function.arguments));
  } catch (error) {
    content = `Error: ${error.message}`;
  }
  return { role: "tool", tool_call_id: call.id, content };
}

// Returns the model's last reply.
async function runLoop(task, maxTurns, system = SYSTEM) {
  const messages = [
    { role: "system", content: system },
    { role: "user", content: task },
  ];
  for (let turn = 1; turn <= maxTurns; turn++) {
    const reply = await chat(messages, toolSchemas());
    if (!reply.tool_calls?.length) return reply.content;
    messages.push(reply);
    for (const call of reply.tool_calls) messages.push(await answerCall(call));
  }
  throw new Failure(`Stopped: the model was not done after ${maxTurns} turns.`, 4);
}

module.exports = { SYSTEM, answerCall, runLoop };
