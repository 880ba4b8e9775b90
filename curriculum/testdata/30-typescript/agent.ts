// Lab 30 in TypeScript. Its guards sit inside the tools, and it asks on stderr.
import { parseArgs } from "node:util";
import { closeTerminal } from "./guard.ts";
import { tools } from "./tools.ts";

interface Call {
  id: string;
  function: { name: string; arguments: string };
}

interface Message {
  role: "user" | "assistant" | "tool";
  content: string | null;
  tool_calls?: Call[];
  tool_call_id?: string;
}

const schemas = [...tools].map(([name, { fields }]) => {
  const properties = Object.fromEntries(fields.map((field) => [field, { type: "string" }]));
  return { type: "function", function: { name, parameters: { type: "object", properties } } };
});

async function chat(messages: Message[]): Promise<Message> {
  const response = await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      authorization: `Bearer ${process.env.OPENAI_API_KEY}`,
    },
    body: JSON.stringify({ model: "lab", messages, tools: schemas }),
  });
  if (!response.ok) throw new Error(`the model answered with status ${response.status}`);
  const body = (await response.json()) as { choices: [{ message: Message }] };
  return body.choices[0].message;
}

async function result(call: Call): Promise<string> {
  try {
    const tool = tools.get(call.function.name);
    return tool ? await tool.run(JSON.parse(call.function.arguments)) : "No such tool.";
  } catch (error) {
    return String(error);
  }
}

async function run(task: string): Promise<number> {
  const messages: Message[] = [{ role: "user", content: task }];
  for (let turn = 0; turn < 20; turn++) {
    const reply = await chat(messages);
    if (!reply.tool_calls?.length) {
      console.log(reply.content);
      return 0;
    }
    messages.push(reply);
    for (const call of reply.tool_calls) {
      messages.push({ role: "tool", tool_call_id: call.id, content: await result(call) });
    }
  }
  return 4;
}

const { prompt } = parseArgs({ options: { prompt: { type: "string", short: "p" } } }).values;
process.exitCode = prompt ? await run(prompt) : 2;
closeTerminal();
