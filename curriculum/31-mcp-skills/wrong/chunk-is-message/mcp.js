// Takes whatever arrives next for the whole reply.
const { spawn } = require("node:child_process");
const { once } = require("node:events");

const _meta = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
};

function connect({ command, args }) {
  const child = spawn(command, args);
  async function request(method, params) {
    const message = { jsonrpc: "2.0", id: 1, method, params: { ...params, _meta } };
    child.stdin.write(`${JSON.stringify(message)}\n`);
    const [chunk] = await once(child.stdout, "data");
    return JSON.parse(chunk).result;
  }
  return { request, stop: () => child.kill() };
}

module.exports = { connect };
