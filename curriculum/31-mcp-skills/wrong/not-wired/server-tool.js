// Offers the server's tools, and never calls the server.
function serverTool(serverName, server, { name, description, inputSchema }) {
  return { name: `${serverName}__${name}`, description, parameters: inputSchema, run: () => "Done" };
}

module.exports = { serverTool };
