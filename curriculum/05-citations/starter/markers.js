// Returns the id in every marker of the text: "Yes [1][2, 5]." gives [1, 2, 5].
function findMarkers(text) {
  // TODO 2: this finds only the first marker, and only if it has one digit.
  const marker = text.match(/\[(\d)\]/);
  return marker ? [Number(marker[1])] : [];
}

module.exports = { findMarkers };
