import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";

export function html(body, head = "") {
  return `<!doctype html>\n<html lang="en">\n<head>\n  <title>Test</title>\n  ${head}\n</head>\n<body>\n${body}\n</body>\n</html>\n`;
}

const folders: string[] = [];
process.on("exit", () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** Writes files into a new folder, and returns its path. */
export function folderWith(files: Record<string, string | Buffer>) {
  const root = realpathSync(mkdtempSync(path.join(os.tmpdir(), "a11y-pages-")));
  folders.push(root);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), content);
  }
  return root;
}

export async function until(condition) {
  while (!(await condition())) await new Promise((resolve) => setTimeout(resolve, 50));
}
