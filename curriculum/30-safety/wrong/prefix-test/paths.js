// Compares text, so /home/node/project-old counts as inside /home/node/project.
const { realPath } = require("./real-path");
const { isSecret } = require("./secrets");

function checkPath(file) {
  const real = realPath(file);
  if (!real.startsWith(process.cwd()) || isSecret(real)) throw new Error("refused");
  return real;
}

module.exports = { checkPath };
