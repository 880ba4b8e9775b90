// existsSync is false for a link to a missing file, so that link looks like a new file.
const fs = require("node:fs");
const path = require("node:path");

function realPath(file) {
  if (fs.existsSync(file)) return fs.realpathSync(file);
  return path.join(realPath(path.dirname(file)), path.basename(file));
}

module.exports = { realPath };
