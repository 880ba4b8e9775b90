// Wrong: tries again after any failure, and at once.
module.exports = { worthRetrying: () => true, pauseAfter: () => 0 };
