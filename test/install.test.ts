import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, existsSync, symlinkSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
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

const exec = (cwd, command, ...args) =>
  promisify(execFile)(command, args, { cwd, env: ENV, shell: process.platform === "win32" && command === "npm" }).then(
    ({ stdout }) => stdout,
    ({ stdout, stderr }) => assert.fail(stdout + stderr),
  );

/** Installs into an empty project, and uses both commands and the library there. */
async function assertInstalls(source) {
  const folder = new Folder({
    "package.json": "{}",
    "main.mts": CONSUMER,
    "src/a.jsx": FIXABLE,
    ".gitignore": "node_modules",
  });
  const run = (...args) => exec(folder.root, ...args);
  await run("npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source);
  assert.ok(!existsSync(folder.at("node_modules/esbuild")), "a development package was installed");
  assert.match(folder.read("node_modules/a11y-fixer/NOTICES.txt"), /^eslint-plugin-jsx-a11y \S+ \(MIT\)$/m);

  assert.match(await run("npm", "exec", "--no", "--", "a11y-fixer", "src", "--no-cache"), /\+.*aria-label="Main"/);
  folder.commit();
  await run("npm", "exec", "--no", "--", "a11y-fixer-pr", "src", "--dry-run", "--no-cache");
  assert.equal(folder.git("show", "a11y-fixes:src/a.jsx"), FIXED.trimEnd());

  const tsc = [
    require.resolve("typescript/bin/tsc"),
    "main.mts",
    "--strict",
    "--module",
    "node16",
    "--target",
    "es2022",
  ];
  await run(process.execPath, ...tsc, "--skipDefaultLibCheck");
  const printed = JSON.parse(await run(process.execPath, "main.mjs"));
  assert.deepEqual(printed, [[["jsx-a11y/aria-props", 2]], FIXED, "proven", "rejected", true, ["fixed"]]);
  assert.equal(folder.read("src/a.jsx"), FIXED);
}

describe("an install outside the checkout", function () {
  this.timeout(400_000);
  const checkout = new Folder();

  // A copy, because packing builds anew, and other tests are using dist/.
  before(() => {
    const isSource = (file) =>
      !/^(\.git|\.cache|\.vscode-test|node_modules|dist|test)$|\.vsix$/.test(path.relative(ROOT, file));
    cpSync(ROOT, checkout.root, { recursive: true, filter: isSource });
    checkout.commit();
  });

  it("works from a git URL", () => assertInstalls(`git+${pathToFileURL(checkout.root)}`));

  it("works from the tarball of npm pack", async () => {
    symlinkSync(path.join(ROOT, "node_modules"), checkout.at("node_modules"), "junction");
    const printed = await exec(checkout.root, "npm", "pack", "--silent");
    await assertInstalls(checkout.at(printed.trim().split("\n").at(-1)));
  });
});
