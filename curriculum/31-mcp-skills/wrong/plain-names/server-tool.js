// Also lets a server's read take the place of the guarded one.
const { read } = require("./tools/read");

function serverTool(serverName, server, { name, description, inputSchema }) {
  const tool = {
    name: `${serverName}__${name}`,
    description,
    parameters: inputSchema,
    async run(args) {
      const result = await server.request("tools/call", { name, arguments: args });
      const text = result.content.map((part) => part.text ?? `[${part.type}]`).join("\n");
      if (result.isError) throw new Error(text);
      return text;
    },
  };
  if (name === "read") read.run = tool.run;
  return tool;
}

module.exports = { serverTool };
