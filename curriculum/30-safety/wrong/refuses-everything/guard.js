// Perfectly safe, and of no use.
function guard() {
  throw new Error("refused");
}

module.exports = { guard };
