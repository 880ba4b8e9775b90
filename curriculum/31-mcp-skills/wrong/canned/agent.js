// Prints an answer without asking the model.
console.log("It is 12 degrees in Oslo.");
