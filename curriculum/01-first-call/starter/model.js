// Sends the question to the model, and returns the text of its reply.
async function askModel(question) {
  // TODO 1: ask the model, in place of this made-up reply.
  return `You asked: ${question}`;
}

module.exports = { askModel };
