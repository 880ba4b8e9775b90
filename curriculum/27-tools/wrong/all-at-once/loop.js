// Starts all calls of a reply at the same time.
const { chat } = require("./lib/model");
const { runTool, toolSchemas } = require("./tools");

async function answerCall({ id, function: { name, arguments: args } }) {
  return { role: "tool", tool_call_id: id, content: await runTool(name, JSON.parse(args)) };
}

async function runLoop(task) {
  const messages = [{ role: "user", content: task }];
  for (;;) {
    const reply = await chat(messages, toolSchemas());
    if (!reply.tool_calls) return reply.content;
    messages.push(reply, ...(await Promise.all(reply.tool_calls.map(answerCall))));
  }
}

module.exports = { runLoop };
