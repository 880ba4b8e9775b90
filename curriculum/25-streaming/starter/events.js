// Yields each event of the response, parsed.
async function* readEvents(response) {
  // TODO 1: this waits for the whole body. Read response.body chunk by chunk.
  // TODO 2: a chunk may end in the middle of a line, or of a character.
  const text = await response.text();
  for (const line of text.split("\n")) {
    if (line === "data: [DONE]") return;
    if (line.startsWith("data: ")) yield JSON.parse(line.slice("data: ".length));
  }
}

module.exports = { readEvents };
