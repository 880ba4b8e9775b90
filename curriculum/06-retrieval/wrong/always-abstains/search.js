// Wrong: finds nothing, and so never risks a wrong answer.
module.exports = { search: () => [] };
