// Wrong: expects whole lines in every chunk, and hides the errors that follow.
async function* readEvents(response) {
  try {
    for await (const chunk of response.body) {
      for (const line of Buffer.from(chunk).toString().split("\n")) {
        if (line.startsWith("data: {")) yield JSON.parse(line.slice(6));
      }
    }
  } catch {
    return;
  }
}

module.exports = { readEvents };
