// What `npm start` and `npm test` share. It imports no package, since it runs before any is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

export const root = path.resolve(import.meta.dirname, "..");

/** Runs a command in the project's folder, and ends this process if it fails. */
export function run(command, args, options = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && command === "npm";
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: "inherit", shell, ...options });
  if (error) console.error(`Cannot run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

export function runScript(file, ...args) {
  run(process.execPath, [path.join(root, file), ...args]);
}

export function readManifest(folder = root) {
  return JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
}

export function installMissingPackages() {
  const { dependencies, devDependencies } = readManifest();
  const isInstalled = ([name, version]) => {
    const folder = path.join(root, "node_modules", name);
    return existsSync(path.join(folder, "package.json")) && readManifest(folder).version === version;
  };
  if (Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) return;
  console.log("Installing packages…");
  run("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund"]);
}
