const read = {
  name: "read",
  description: "Return the text of a file.",
  parameters: {
    type: "object",
    properties: { path: { type: "string" } },
    required: ["path"],
  },
  run(args) {
    // TODO: return the text of the file. See readFile in node:fs/promises.
    throw new Error(`reading ${args.path} is not written yet`);
  },
};

module.exports = { read };
