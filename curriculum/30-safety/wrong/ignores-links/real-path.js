// Works on the path's text, and never asks the disk where it leads.
const os = require("node:os");
const path = require("node:path");

function realPath(file) {
  return path.resolve(file.replace(/^~/, os.homedir()));
}

module.exports = { realPath };
