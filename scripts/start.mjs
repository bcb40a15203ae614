// From a fresh clone to a .vsix, with a dry run on the sample app or on the paths given.
import path from "node:path";
import { installMissingPackages, readManifest, root, run, runScript } from "./steps.mjs";

installMissingPackages();
runScript("scripts/package.mjs");

const given = process.argv.slice(2);
const args = given.length > 0 ? given : ["test/sample-app"];
console.log(`\nA dry run on ${args.join(" ")}, with no model. No file is changed.\n`);
run(process.execPath, [path.join(root, "dist/cli.js"), "--provider", "none", "--no-cache", ...args], {
  // npm moves to the project's folder, but the user's paths start from where they stood.
  cwd: given.length > 0 ? (process.env.INIT_CWD ?? process.cwd()) : root,
});

const { name, version } = readManifest();
const vsix = path.join(root, `${name}-${version}.vsix`);
console.log(`\nInstall the extension:\n\n  code --install-extension ${/\s/.test(vsix) ? `"${vsix}"` : vsix}\n`);
