// The program starts here: node agent.js --stream -p "What does notes.txt say?"
// It allows the model one round of tool calls. You do not need to change this file.
const fs = require("node:fs");
const { main } = require("./lib/cli");
const { chat } = require("./lib/model");
const { streamChat } = require("./stream");
const { registerTool, runTool, toolSchemas } = require("./tools");

registerTool({
  name: "read",
  description: "Return the text of a file.",
  parameters: { type: "object", properties: { path: { type: "string" } }, required: ["path"] },
  run: (args) => fs.readFileSync(args.path, "utf8"),
});

main({ stream: { type: "boolean" } }, async (options) => {
  const ask = options.stream ? streamChat : chat;
  const messages = [{ role: "user", content: options.task }];
  let reply = await ask(messages, toolSchemas());
  if (reply.tool_calls?.length) {
    messages.push(reply);
    for (const call of reply.tool_calls) {
      const content = await runTool(call.function.name, JSON.parse(call.function.arguments));
      messages.push({ role: "tool", tool_call_id: call.id, content });
    }
    reply = await ask(messages, toolSchemas());
  }
  // A streamed reply is on the screen already.
  return options.stream ? "" : reply.content;
});
