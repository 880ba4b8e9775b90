// Returns "ok", "rejected" or "abstained". A reply is { text, finish }.
function chooseStatus(reply, unknown, uncited) {
  // TODO 5: abstentions, and answers that are empty or cut off.
  if (unknown.length > 0 || uncited.length > 0) return "rejected";
  return "ok";
}

module.exports = { chooseStatus };
