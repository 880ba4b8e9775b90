// Wrong: ignores the index, so all pieces end up in the first call.
async function collectReply(events) {
  const reply = { role: "assistant", content: "" };
  for await (const { choices } of events) {
    process.stdout.write(choices[0].delta.content ?? "");
    const piece = choices[0].delta.tool_calls?.[0];
    if (piece && reply.tool_calls) reply.tool_calls[0].function.arguments += piece.function.arguments;
    else if (piece) reply.tool_calls = [piece];
  }
  return reply;
}

module.exports = { collectReply };
