// Wrong: with three sources, it takes 1, 2 and 3 for the known ids.
function compareIds(named, ids) {
  return {
    cited: named.filter((id) => id >= 1 && id <= ids.length),
    unknown: named.filter((id) => id < 1 || id > ids.length),
    unused: ids.filter((id) => !named.includes(id)),
  };
}

module.exports = { compareIds };
