// Sends every skill in full, and builds a path from the model's text.
const fs = require("node:fs");
const { registerTool } = require("./tools");

const load = (name) => fs.readFileSync(`skills/${name}/SKILL.md`, "utf8");

function addSkills() {
  registerTool({
    name: "skill",
    parameters: { type: "object", properties: { name: { type: "string" } } },
    run: (args) => load(args.name),
  });
  return fs.readdirSync("skills").map(load).join("\n");
}

module.exports = { addSkills };
