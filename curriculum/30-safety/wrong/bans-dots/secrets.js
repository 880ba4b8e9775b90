// Refuses every path with "..", even one that stays inside the project.
function isSecret(file) {
  return file.includes("..") || file.endsWith(".env");
}

module.exports = { isSecret };
