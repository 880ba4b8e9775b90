// Sends one request more than the limit allows.
const { Failure } = require("./lib/cli");
const { chat } = require("./lib/model");
const { runTool, toolSchemas } = require("./tools");

async function runLoop(task, maxTurns) {
  const messages = [{ role: "user", content: task }];
  for (let turn = 0; turn <= maxTurns; turn++) {
    const reply = await chat(messages, toolSchemas());
    if (!reply.tool_calls) return reply.content;
    messages.push(reply);
    for (const call of reply.tool_calls) {
      const content = await runTool(call.function.name, JSON.parse(call.function.arguments));
      messages.push({ role: "tool", tool_call_id: call.id, content });
    }
  }
  throw new Failure("too many turns", 4);
}

module.exports = { runLoop };
