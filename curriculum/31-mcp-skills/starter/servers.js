// Turns the servers in .mcp.json into tools.

async function addServers() {
  // TODO 2: if .mcp.json exists, connect to each server (./mcp), ask it for
  // tools/list, and give each tool to registerTool (./tools) as SERVER__TOOL.
}

function stopServers() {
  // TODO 3: stop every server. While one runs, Node does not exit.
}

module.exports = { addServers, stopServers };
