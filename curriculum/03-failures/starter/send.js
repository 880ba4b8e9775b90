// Makes one attempt. Returns { text, finish }, or throws an error.
// TODO 4: take the seconds as a second parameter, and give up after them.
async function send(messages) {
  const response = await fetch(`${process.env.AI_URL}/v1/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: `Bearer ${process.env.OPENAI_API_KEY}` },
    body: JSON.stringify({ model: "lab", messages }),
  });
  if (!response.ok) {
    const error = new Error(`status ${response.status}: ${await response.text()}`);
    error.status = response.status;
    // TODO 3: put the Retry-After header on the error too.
    throw error;
  }
  const choice = (await response.json()).choices[0];
  return { text: choice.message.content ?? "", finish: choice.finish_reason };
}

module.exports = { send };
