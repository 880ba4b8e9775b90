// Prints the text of the events, and returns the message that they add up to.
async function collectReply(events) {
  const reply = { role: "assistant", content: "" };
  for await (const event of events) {
    const delta = event.choices[0]?.delta ?? {};
    if (delta.content) {
      process.stdout.write(delta.content);
      reply.content += delta.content;
    }
    // TODO 3: put the pieces in delta.tool_calls together, in reply.tool_calls.
  }
  if (reply.content) console.log();
  return reply;
}

module.exports = { collectReply };
