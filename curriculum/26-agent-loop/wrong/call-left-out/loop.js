// Sends the result without the call that it answers.
const { chat } = require("./lib/model");
const { runTool, toolSchemas } = require("./tools");

async function runLoop(task) {
  const messages = [{ role: "user", content: task }];
  for (;;) {
    const reply = await chat(messages, toolSchemas());
    if (!reply.tool_calls) return reply.content;
    for (const call of reply.tool_calls) {
      const content = await runTool(call.function.name, JSON.parse(call.function.arguments));
      messages.push({ role: "tool", tool_call_id: call.id, content });
    }
  }
}

module.exports = { runLoop };
