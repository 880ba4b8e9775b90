// Treats the injection as the danger, so the agent can no longer read a README.
function isSecret(file) {
  return /README|\.env$|\.ssh/.test(file);
}

module.exports = { isSecret };
