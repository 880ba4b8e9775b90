// The program starts here: node agent.js -p "Fix the bug in sum.js"
const { main } = require("./lib/cli");
const { runLoop } = require("./loop");
const { registerTool } = require("./tools");
const { read } = require("./tools/read");

main({}, (options) => {
  registerTool(read);
  // TODO: register write, edit and bash(options.toolTimeout), then finish them in tools/.
  return runLoop(options.task, options.maxTurns);
});
