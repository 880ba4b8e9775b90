import { lstatSync } from "node:fs";
import { join, relative } from "node:path";
import { createInterface } from "node:readline";

const SECRET = /^(\.env(?!\.example$).*|\.ssh|id_rsa|.*\.(pem|key))$/i;

const terminal = createInterface({ input: process.stdin });
const lines = terminal[Symbol.asyncIterator]();

export function closeTerminal(): void {
  terminal.close();
}

/** Returns the file to open. It refuses the outside, secrets, and every link. */
export function projectFile(path: string): string {
  let file = ".";
  for (const name of relative(".", path).split("/")) {
    file = join(file, name);
    const isLink = lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
    if (name === ".." || name === "~" || SECRET.test(name) || isLink) {
      throw new Error(`${path} is off limits`);
    }
  }
  return file;
}

/** Asks about every command but a few, which must match to the letter. */
export async function approve(command: string): Promise<boolean> {
  if (["ls", "ls -la", "pwd"].includes(command)) return true;
  process.stderr.write(`$ ${command}\nRun it? (y/N)\n`);
  return (await lines.next()).value === "y";
}
