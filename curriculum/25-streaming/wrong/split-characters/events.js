// Wrong: joins lines, but turns each chunk into text on its own.
async function* readEvents(response) {
  let rest = "";
  for await (const chunk of response.body) {
    const lines = (rest + Buffer.from(chunk).toString()).split("\n");
    rest = lines.pop();
    yield* lines.filter((line) => line.startsWith("data: {")).map((line) => JSON.parse(line.slice(6)));
  }
}

module.exports = { readEvents };
