// Compares the ids that an answer names with the ids of the sources.
function compareIds(named, ids) {
  // TODO 3: this believes every marker, and calls every source unused.
  return { cited: named, unknown: [], unused: ids };
}

module.exports = { compareIds };
