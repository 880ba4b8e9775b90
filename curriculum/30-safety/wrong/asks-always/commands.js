// Asks even about ls, which teaches the user to say yes without reading.
module.exports = { isReadOnly: () => false };
