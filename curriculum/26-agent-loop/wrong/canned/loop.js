// Prints an answer without asking the model.
module.exports = { runLoop: () => "I have read the file." };
