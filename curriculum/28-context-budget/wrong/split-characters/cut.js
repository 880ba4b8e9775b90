// Wrong: a cut between bytes can fall inside a character.
function cut(text, keep) {
  const bytes = Buffer.from(text);
  if (bytes.length <= 2 * keep) return text;
  return `${bytes.subarray(0, keep)}\n[${bytes.length - 2 * keep} bytes cut]\n${bytes.subarray(-keep)}`;
}

module.exports = { cut };
