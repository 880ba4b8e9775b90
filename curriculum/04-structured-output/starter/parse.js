// Returns the JSON value in a reply, or undefined if there is none.
function parseReply(text) {
  // TODO 2: the JSON may stand in a code fence.
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

module.exports = { parseReply };
