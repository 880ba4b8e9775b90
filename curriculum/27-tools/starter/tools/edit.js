const edit = {
  name: "edit",
  description: "Replace the text old with the text new in a file. old must occur exactly once.",
  parameters: {
    type: "object",
    properties: { path: { type: "string" }, old: { type: "string" }, new: { type: "string" } },
    required: ["path", "old", "new"],
  },
  run(args) {
    // TODO: replace args.old with args.new, or throw if it does not occur exactly once.
    throw new Error(`editing ${args.path} is not written yet`);
  },
};

module.exports = { edit };
