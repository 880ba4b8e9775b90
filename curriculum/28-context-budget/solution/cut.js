// Returns text with its middle replaced by a note such as [12345 bytes cut].
// keep is how many characters stay at each end. A short text stays as it is.
function cut(text, keep) {
  const characters = Array.from(text); // text.slice could split an emoji in two.
  if (characters.length <= 2 * keep) return text;
  const start = characters.slice(0, keep).join("");
  const end = characters.slice(-keep).join("");
  const missing = Buffer.byteLength(text) - Buffer.byteLength(start + end);
  return `${start}\n[${missing} bytes cut]\n${end}`;
}

module.exports = { cut };
