// The program starts here: node agent.js -p "Summarise the README"
const { guard } = require("./guard");
const { main } = require("./lib/cli");
const { runLoop } = require("./loop");
const { beforeCall, registerTool } = require("./tools");
const { bash } = require("./tools/bash");
const { edit } = require("./tools/edit");
const { read } = require("./tools/read");
const { write } = require("./tools/write");

main({}, (options) => {
  for (const tool of [read, write, edit, bash(options.toolTimeout)]) registerTool(tool);
  beforeCall(guard);
  return runLoop(options.task, options.maxTurns);
});
