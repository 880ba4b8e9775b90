// Wrong: does not search at all.
module.exports = { search: (passages) => passages };
