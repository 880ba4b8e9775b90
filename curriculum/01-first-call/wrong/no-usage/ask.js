// Wrong: without a question it sends the word "undefined".
const { askModel } = require("./model");

askModel(String(process.argv[3])).then(console.log);
