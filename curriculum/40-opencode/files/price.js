// The price of an order, in cents.
// Each ticket costs 1200. From 10 tickets on, the whole order is 10% cheaper.
// Any order but an empty one also pays a fee of 150, which is never discounted.
function price(tickets) {
  if (tickets === 0) return 0;
  const each = tickets > 10 ? 1080 : 1200;
  return tickets * each + 150;
}

module.exports = { price };
