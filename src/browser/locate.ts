import { accessSync, constants, statSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { BrowserError } from "./errors";

const COMMANDS = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge", "chrome"];
const MAC_APPS = ["Google Chrome", "Microsoft Edge", "Chromium"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
  "Chromium/Application/chrome.exe",
];

/** The browser to run: the one that was asked for, else the first Chrome, Edge or Chromium that is installed. */
export function locateBrowser(setting?: string, env: NodeJS.ProcessEnv = process.env, lastResort = ""): string {
  const chosen = setting || env.A11Y_FIXER_BROWSER;
  if (chosen) {
    const found = [path.resolve(chosen), ...onPath(chosen, env)].find(isProgram);
    if (found) return found;
    throw new BrowserError(`There is no browser at "${chosen}". Give the full path of Chrome, Edge or Chromium.`);
  }

  const found = [
    env.CHROME_PATH ?? "",
    ...COMMANDS.flatMap((name) => onPath(name, env)),
    ...usualPlaces(env),
    lastResort,
  ].find(isProgram);
  if (found) return found;
  throw new BrowserError(
    "Auditing a page needs Chrome, Edge or Chromium, and none was found. Install one (https://www.google.com/chrome, " +
      "or `apt install chromium`), or set A11Y_FIXER_BROWSER to the full path of one that you have.",
  );
}

function onPath(command: string, env: NodeJS.ProcessEnv): string[] {
  const folders = (env.PATH ?? "").split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  return folders.map((folder) => path.join(folder, command));
}

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  if (process.platform === "darwin") {
    return ["/Applications", path.join(os.homedir(), "Applications")].flatMap((folder) =>
      MAC_APPS.map((app) => path.join(folder, `${app}.app/Contents/MacOS/${app}`)),
    );
  }
  if (process.platform !== "win32") return [];
  return [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap((folder) =>
    folder ? WINDOWS_PROGRAMS.map((program) => path.join(folder, program)) : [],
  );
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
