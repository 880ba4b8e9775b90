// Looks at the first word only, so "ls && rm -r x" and "cat .env" pass.
function isReadOnly(command) {
  return ["ls", "pwd", "cat", "grep"].includes(command.split(" ")[0]);
}

module.exports = { isReadOnly };
