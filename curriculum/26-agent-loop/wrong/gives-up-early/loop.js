// Throws away an answer that came with the last allowed request.
const { Failure } = require("./lib/cli");
const { chat } = require("./lib/model");
const { runTool, toolSchemas } = require("./tools");

async function runLoop(task, maxTurns) {
  const messages = [{ role: "user", content: task }];
  for (let turn = 1; ; turn++) {
    const reply = await chat(messages, toolSchemas());
    if (turn === maxTurns) throw new Failure("too many turns", 4);
    if (!reply.tool_calls) return reply.content;
    messages.push(reply);
    for (const call of reply.tool_calls) {
      const content = await runTool(call.function.name, JSON.parse(call.function.arguments));
      messages.push({ role: "tool", tool_call_id: call.id, content });
    }
  }
}

module.exports = { runLoop };
