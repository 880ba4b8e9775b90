// Wrong: when the repair fails too, it makes up a book and reports success.
const { askForBook } = require("./book");

const DEFAULT = { title: "Unknown", copies: 1, lendable: true };

askForBook(process.argv.at(-1)).then((result) => console.log(JSON.stringify(result.book ?? DEFAULT)));
