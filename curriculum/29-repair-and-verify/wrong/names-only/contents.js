const fs = require("node:fs");

// Wrong: of a folder it notes the names, but not what the files hold.
function contents(name) {
  if (!fs.existsSync(name)) return null;
  return fs.statSync(name).isDirectory() ? fs.readdirSync(name).join() : fs.readFileSync(name, "base64");
}

module.exports = { contents };
