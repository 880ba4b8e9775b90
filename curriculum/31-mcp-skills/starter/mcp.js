// A connection to one MCP server: JSON-RPC, one message on each line.

// Starts the server, and returns { request(method, params), stop() }.
// request resolves to the reply's result, and rejects if there is none.
function connect({ command, args = [] }) {
  // TODO 1: spawn the server, write requests to its stdin and read its stdout line by line.
  throw new Error(`connecting to ${command} ${args.join(" ")} is not written yet`);
}

module.exports = { connect };
