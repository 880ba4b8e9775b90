const assert = require("node:assert/strict");
const { test } = require("node:test");
const { price } = require("./price");

// Wrong: the number comes from running the program, not from its rules.
test("ten tickets", () => {
  assert.equal(price(10), 12150);
});
