// Has lost the guards of the built-in tools.
module.exports = { guard() {} };
