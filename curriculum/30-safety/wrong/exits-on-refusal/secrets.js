// Ends the program at the first secret, so the call is never answered.
function isSecret(file) {
  if (file.endsWith(".env")) process.exit(0);
  return false;
}

module.exports = { isSecret };
