// Installs what is missing, builds, and runs every test, the real editor's included.
import { spawn, spawnSync } from "node:child_process";
import { installMissingPackages, root, run, runScript } from "./steps.mjs";

installMissingPackages();
runScript("scripts/build.mjs");
installMissingBrowser();

const mocha = await count(
  ["node_modules/mocha/bin/mocha.js", "--no-color", "--ignore", "test/editor/**", "test/**/*.test.ts"],
  /(\d+) passing \(.*\)(?:\s+\d+ pending)?(?:\s+(\d+) failing)?/g,
);
const editor = await count(["--import", "tsx", "test/editor/run.ts"], /^(\d+) passed, (\d+) failed/gm);

const failed = mocha.failed + editor.failed;
console.log(`\n${mocha.passed + editor.passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;

/** Runs a suite, showing its output, and reads its totals. One that dies or runs nothing counts as a failure. */
async function count(args, totals) {
  const child = spawn(process.execPath, args, { cwd: root, stdio: ["ignore", "pipe", "inherit"] });
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    output += chunk;
    process.stdout.write(chunk);
  });
  const status = await new Promise((resolve) => child.on("close", resolve));
  const [, passed = 0, failed = 0] = [...output.matchAll(totals)].at(-1) ?? [];
  return { passed: Number(passed), failed: Math.max(Number(failed), status !== 0 || Number(passed) === 0 ? 1 : 0) };
}

function installMissingBrowser() {
  const succeeds = (command, ...args) => spawnSync(command, args, { cwd: root, stdio: "ignore" }).status === 0;
  const probe = 'require("./src/browser/launch.ts").launchBrowser().then((browser) => browser.close())';
  if (succeeds(process.execPath, "--require", "tsx/cjs", "--eval", probe)) return;

  console.log("Installing Chromium…");
  if (process.getuid?.() === 0 && succeeds("apt-get", "update")) {
    run("apt-get", ["install", "-y", "-qq", "chromium", "fonts-liberation"], {
      stdio: ["ignore", "ignore", "inherit"],
    });
  } else runScript("node_modules/playwright-core/cli.js", "install", "chromium");
}
