// Wrong: numbers the sources 1, 2, 3, whatever their ids are.
function buildMessages(sources, question) {
  const lines = sources.map((source, index) => `[${index + 1}] ${source.text}`);
  return [{ role: "user", content: `Cite these sources.\n${lines.join("\n")}\n${question}` }];
}

module.exports = { buildMessages };
