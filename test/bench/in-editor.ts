// Runs in a real extension host, for speed.ts: times activation, and watches the host's thread during Fix Workspace.
import { writeFileSync } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import * as vscode from "vscode";
import { screen, watchScreen } from "../editor/suite/screen";

export async function run() {
  watchScreen();
  // The editor's own start-up must be over.
  await sleep(8000);
  const idle = performance.eventLoopUtilization();
  await vscode.extensions.getExtension("a11y-fixer.a11y-fixer").activate();
  const activationMs = performance.eventLoopUtilization(idle).active;

  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  const start = performance.now();
  await vscode.commands.executeCommand("a11yFixer.fixWorkspace");
  const seconds = (performance.now() - start) / 1000;
  await vscode.commands.executeCommand("a11yFixer.applyAll");
  await sleep(1000);
  const figures = { activationMs, seconds, stallMs: stalls.max / 1e6, messages: screen.messages };
  writeFileSync(process.env.A11Y_TEST_REPORT, JSON.stringify(figures));
}
