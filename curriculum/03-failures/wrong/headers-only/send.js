// Wrong: the timer stops when the headers arrive, so the body may take for ever.
async function send(messages, seconds) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), seconds * 1000);
  const response = await fetch(`${process.env.AI_URL}/v1/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: "Bearer lab" },
    body: JSON.stringify({ model: "lab", messages }),
    signal: controller.signal,
  }).finally(() => clearTimeout(timer));
  return { text: (await response.json()).choices[0].message.content };
}

module.exports = { send };
