import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { ENV, FIXABLE, FIXED, Folder, ROOT } from "./support/command";

const CONSUMER = `
import { find, fix, run, SourceError, verify, type Status } from "a11y-fixer";
const text: string = ${JSON.stringify(FIXABLE)};
const fixed = await fix(text, { path: "Menu.jsx" });
const statuses: Status[] = (await run("src", { write: true })).files.map((file) => file.status);
// @ts-expect-error the types are real, and not any
const wrong: number = fixed.text;
console.log(JSON.stringify([
  (await find(text)).map(({ rule, line }) => [rule, line]),
  fixed.text,
  (await verify(text, fixed.text)).verdict,
  (await verify(text, "")).verdict,
  await find("<a></b>").catch((error) => error instanceof SourceError),
  statuses,
]));
`;

describe("the library", () => {
  it("works, with its types, where none of our development packages are", async () => {
    const folder = new Folder({ "main.mts": CONSUMER, "src/a.jsx": FIXABLE });
    const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: folder.root, env: ENV });
    const tsc = (...args) =>
      node(require.resolve("typescript/bin/tsc"), ...args).catch(({ stdout }) => assert.fail(stdout));
    const installed = folder.at("node_modules/a11y-fixer");
    for (const part of ["package.json", "dist", "wasm"])
      cpSync(path.join(ROOT, part), path.join(installed, part), { recursive: true });
    await tsc("--project", path.join(ROOT, "tsconfig.types.json"), "--outDir", path.join(installed, "dist/types"));
    await tsc("main.mts", "--strict", "--module", "node16", "--target", "es2022", "--skipDefaultLibCheck");

    const printed = JSON.parse((await node("main.mjs")).stdout);
    assert.deepEqual(printed, [[["jsx-a11y/aria-props", 2]], FIXED, "proven", "rejected", true, ["fixed"]]);
    assert.equal(folder.read("src/a.jsx"), FIXED);
  });
});
