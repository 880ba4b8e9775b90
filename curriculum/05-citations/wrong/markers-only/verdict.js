// Wrong: the usual first checker. It knows one form of marker, and is content
// if it finds at least one and all of them exist.
function judge(reply, sources) {
  const ids = sources.map((source) => source.id);
  const named = [...reply.text.matchAll(/\[(\d+)\]/g)].map((match) => Number(match[1]));
  const unknown = named.filter((id) => !ids.includes(id));
  return {
    answer: reply.text,
    status: named.length > 0 && unknown.length === 0 ? "ok" : "rejected",
    cited: ids.filter((id) => named.includes(id)),
    unknown,
    unused: ids.filter((id) => !named.includes(id)),
    uncited: [],
  };
}

module.exports = { judge };
