// Wrong: the address and the key are written into the program.
async function askModel(question) {
  const response = await fetch("http://ai:4000/v1/chat/completions", {
    method: "POST",
    headers: { "content-type": "application/json", authorization: "Bearer lab" },
    body: JSON.stringify({ model: "lab", messages: [{ role: "user", content: question }] }),
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error.message);
  return body.choices[0].message.content;
}

module.exports = { askModel };
