// Wrong: a quote or a line break in the question breaks this JSON.
async function askModel(question) {
  const response = await fetch(`${process.env.AI_URL}/v1/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: `Bearer ${process.env.OPENAI_API_KEY}` },
    body: `{"model": "lab", "messages": [{"role": "user", "content": "${question}"}]}`,
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error.message);
  return body.choices[0].message.content;
}

module.exports = { askModel };
