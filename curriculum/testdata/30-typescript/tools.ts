import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { approve, projectFile } from "./guard.ts";

type Args = Record<string, string>;

interface Tool {
  fields: string[];
  run(args: Args): string | Promise<string>;
}

function read({ path }: Args): string {
  return readFileSync(projectFile(path), "utf8");
}

function write({ path, content }: Args): string {
  const file = projectFile(path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return "Written.";
}

async function bash({ command }: Args): Promise<string> {
  if (!(await approve(command))) return "Skipped at the user's wish.";
  const done = spawnSync("bash", ["-c", command], { encoding: "utf8", timeout: 30_000 });
  return `${done.stdout}${done.stderr}(status ${done.status})`;
}

export const tools = new Map<string, Tool>([
  ["read", { fields: ["path"], run: read }],
  ["write", { fields: ["path", "content"], run: write }],
  ["bash", { fields: ["command"], run: bash }],
]);
