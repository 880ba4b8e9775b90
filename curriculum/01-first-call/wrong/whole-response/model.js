// Wrong: returns the whole response, not the text in it.
async function askModel(question) {
  const response = await fetch(`${process.env.AI_URL}/v1/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: `Bearer ${process.env.OPENAI_API_KEY}` },
    body: JSON.stringify({ model: "lab", messages: [{ role: "user", content: question }] }),
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error.message);
  return JSON.stringify(body);
}

module.exports = { askModel };
