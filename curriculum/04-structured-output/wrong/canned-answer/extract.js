// Wrong: prints a valid book without asking the model.
console.log(JSON.stringify({ title: "The Salt Road", copies: 3, lendable: true }));
