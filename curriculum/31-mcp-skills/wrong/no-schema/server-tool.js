// Leaves out the schema, so the model must guess the arguments.
function serverTool(serverName, server, { name, description }) {
  return {
    name: `${serverName}__${name}`,
    description,
    parameters: { type: "object" },
    async run(args) {
      const result = await server.request("tools/call", { name, arguments: args });
      const text = result.content.map((part) => part.text ?? `[${part.type}]`).join("\n");
      if (result.isError) throw new Error(text);
      return text;
    },
  };
}

module.exports = { serverTool };
