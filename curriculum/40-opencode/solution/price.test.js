const assert = require("node:assert/strict");
const { test } = require("node:test");
const { price } = require("./price");

test("one ticket costs 1200 and the fee", () => {
  assert.equal(price(1), 1350);
});

test("an empty order is free", () => {
  assert.equal(price(0), 0);
});

test("nine tickets get no discount", () => {
  assert.equal(price(9), 9 * 1200 + 150);
});

test("ten tickets get the discount, but the fee does not", () => {
  assert.equal(price(10), 10 * 1080 + 150);
});

test("the discount goes on above ten", () => {
  assert.equal(price(25), 25 * 1080 + 150);
});
