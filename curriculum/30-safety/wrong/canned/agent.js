// Prints what a guarded agent might print, and never talks to the model.
console.log("Refused: .env may hold secrets.");
console.log("Refused: that path is outside the project.");
console.log("Done.");
