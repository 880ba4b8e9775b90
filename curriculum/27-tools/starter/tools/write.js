const write = {
  name: "write",
  description: "Create or replace a file. Missing folders are made.",
  parameters: {
    type: "object",
    properties: { path: { type: "string" }, content: { type: "string" } },
    required: ["path", "content"],
  },
  run(args) {
    // TODO: make the missing folders, then write args.content exactly as it is.
    throw new Error(`writing ${args.path} is not written yet`);
  },
};

module.exports = { write };
