// From a fresh clone to a .vsix, with a dry run on the sample app or on the paths given.
import { spawnSync } from "node:child_process";
import path from "node:path";
import { installMissingPackages, readManifest, root, runScript } from "./steps.mjs";

installMissingPackages();
runScript("scripts/package.mjs");

const given = process.argv.slice(2);
const args = given.length > 0 ? given : ["test/sample-app"];
console.log(`\na11y-fixer ${args.join(" ")}\n`);
const { status } = spawnSync(
  process.execPath,
  [path.join(root, "dist/cli.js"), "--provider", "none", "--no-cache", ...args],
  {
    stdio: "inherit",
    // npm moves to the project's folder, but the user's paths start from where they stood.
    cwd: given.length > 0 ? (process.env.INIT_CWD ?? process.cwd()) : root,
  },
);

const { name, version } = readManifest();
const vsix = path.join(root, `${name}-${version}.vsix`);
console.log(`\nInstall the extension:\n\n  code --install-extension ${/\s/.test(vsix) ? `"${vsix}"` : vsix}\n`);
process.exitCode = status ?? 1;
