import { existsSync, readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import path from "node:path";
import type { Page } from "playwright-core";
import { findCodeServer } from "./code-server";
import { desktop } from "./desktop";
import { type Profile, ROOT } from "./profile";

/** A real VS Code, however it is run. */
export interface Editor {
  name: string;
  /** Calls a module's `run()` in an extension host that has this checkout's extension, and waits for its end. */
  runInHost(profile: Profile, workspace: string, module: string, env: Record<string, string>): Promise<void>;
  /** Installs a .vsix and opens a window on a folder, which is not trusted yet. */
  openWindow(profile: Profile, folder: string, vsix: string): Promise<{ page: Page; close(): Promise<void> }>;
}

/** code-server where it is installed or micromamba can install it, and VS Code's own download otherwise. */
export function findEditor(): Editor {
  return findCodeServer() ?? desktop;
}

/** Runs a TypeScript module in the extension host, and returns what it wrote to the file named by A11Y_TEST_REPORT. */
export async function reportFromHost<T>(
  editor: Editor,
  profile: Profile,
  workspace: string,
  entry: string,
  env: Record<string, string> = {},
): Promise<T> {
  // A module inside the extension's folder shares its `vscode` object, and so can watch what it shows.
  const outfile = path.join(ROOT, ".cache/editor", `${path.basename(entry, ".ts")}.js`);
  buildSync({ entryPoints: [entry], outfile, bundle: true, platform: "node", external: ["vscode", "mocha"] });
  const report = profile.path("report.json");
  await editor.runInHost(profile, workspace, outfile, { ...env, A11Y_TEST_REPORT: report });
  // A host that dies on the way still exits with 0.
  if (!existsSync(report)) throw new Error("The extension host stopped before the end of its run.");
  return JSON.parse(readFileSync(report, "utf8"));
}
