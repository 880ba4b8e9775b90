// Runs a tool loop with OpenAI's SDK for Node, plain and then streamed.
import OpenAI from "openai";

const client = new OpenAI();
const tools = [{ type: "function", function: { name: "shout" } }];
const plain = (request) => client.chat.completions.create(request);
const streamed = (request) =>
  client.chat.completions.stream({ ...request, stream_options: { include_usage: true } }).finalChatCompletion();

async function converse(complete) {
  const messages = [{ role: "user", content: "Shout" }];
  for (;;) {
    const reply = await complete({ model: "lab", messages, tools });
    const { message } = reply.choices[0];
    if (!message.tool_calls?.length) return { text: message.content, tokens: reply.usage.completion_tokens };
    messages.push(message);
    for (const call of message.tool_calls) {
      const content = JSON.parse(call.function.arguments).text.toUpperCase();
      messages.push({ role: "tool", tool_call_id: call.id, content });
    }
  }
}

for (const complete of [plain, streamed]) {
  const { text, tokens } = await converse(complete);
  const embedded = await client.embeddings.create({ model: "lab", input: text });
  const models = await client.models.list();
  console.log(`${text} (${tokens} tokens, ${embedded.data[0].embedding.length} dimensions, model ${models.data[0].id})`);
}
