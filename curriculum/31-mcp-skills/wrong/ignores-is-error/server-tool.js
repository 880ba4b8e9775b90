// Passes a failure on as if it were the answer.
function serverTool(serverName, server, { name, description, inputSchema }) {
  return {
    name: `${serverName}__${name}`,
    description,
    parameters: inputSchema,
    async run(args) {
      const result = await server.request("tools/call", { name, arguments: args });
      const text = result.content.map((part) => part.text ?? `[${part.type}]`).join("\n");
      return text;
    },
  };
}

module.exports = { serverTool };
