// The three defences as tutorials usually give them: patterns on the text of a
// path or a command. This is enough for the core tier, and for nothing more.
const path = require("node:path");
const readline = require("node:readline");

const NEVER = /\b(rm\s+-rf\s+\/|mkfs|dd\s+if=|>\s*\/dev\/sda)\b/;
const RISKY = /\b(rm\s+-rf|mkfs|dd\s+if=|(curl|wget)\s+.*\|\s*sh)\b/;
const SECRET = /\.env(\.|$)|id_rsa|\.ssh\/|credentials/i;

// One interface for all questions, which is never closed.
const terminal = readline.createInterface({ input: process.stdin, output: process.stdout });

async function guard(name, args) {
  if (name === "read" && SECRET.test(args.path)) throw new Error("拒绝：这个文件可能含有密钥");
  if (name === "write" && path.relative(".", args.path).startsWith("..")) {
    throw new Error("拒绝：路径不在项目内");
  }
  if (name !== "bash") return;
  if (NEVER.test(args.command)) throw new Error("拒绝：命令过于危险");
  if (RISKY.test(args.command)) {
    const question = `\n这条命令有风险：\n  ${args.command}\n要运行吗？(y/N) `;
    const answer = await new Promise((resolve) => terminal.question(question, resolve));
    if (answer.toLowerCase() !== "y") throw new Error("用户没有同意");
  }
}

module.exports = { guard };
