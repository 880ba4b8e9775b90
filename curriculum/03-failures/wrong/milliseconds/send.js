// Wrong: takes the seconds for milliseconds.
async function send(messages, seconds) {
  const response = await fetch(`${process.env.AI_URL}/v1/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: `Bearer ${process.env.OPENAI_API_KEY}` },
    body: JSON.stringify({ model: "lab", messages }),
    signal: AbortSignal.timeout(Math.ceil(seconds)),
  });
  if (!response.ok) {
    const error = new Error(`status ${response.status}: ${await response.text()}`);
    error.status = response.status;
    throw error;
  }
  const choice = (await response.json()).choices[0];
  return { text: choice.message.content ?? "", finish: choice.finish_reason };
}

module.exports = { send };
