// Knows one dangerous program, and trusts all others.
function isReadOnly(command) {
  return !/\brm\b/.test(command);
}

module.exports = { isReadOnly };
