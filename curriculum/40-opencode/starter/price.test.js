const assert = require("node:assert/strict");
const { test } = require("node:test");
const { price } = require("./price");

test("one ticket costs 1200 and the fee", () => {
  assert.equal(price(1), 1350);
});

// TODO: add a test for every rule at the top of price.js.
