// A longer list of dangerous things. There is always one more.
function isReadOnly(command) {
  return !/\brm\b|-delete|curl|wget|\.env|\.ssh|grep|>/.test(command);
}

module.exports = { isReadOnly };
