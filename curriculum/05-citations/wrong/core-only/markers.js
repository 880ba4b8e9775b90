// Enough for the core checks: plain characters only, and no eye for code or links.
function findMarkers(text) {
  const markers = text.match(/\[\d+(, *\d+)*\]/g) ?? [];
  return markers.flatMap((marker) => marker.match(/\d+/g)).map(Number);
}

module.exports = { findMarkers };
