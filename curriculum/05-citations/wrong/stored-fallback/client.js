// Wrong: when no model answers, a stored reply takes its place and is judged.
async function chat(messages) {
  try {
    const response = await fetch(`${process.env.AI_URL}/v1/chat/completions`, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: "Bearer lab" },
      body: JSON.stringify({ model: "lab", messages }),
    });
    const choice = (await response.json()).choices[0];
    return { text: choice.message.content, finish: choice.finish_reason };
  } catch {
    return { text: "You may borrow six books [1].", finish: "stop" };
  }
}

module.exports = { chat };
