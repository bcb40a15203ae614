import { downloadAndUnzipVSCode, runTests, runVSCodeCommand } from "@vscode/test-electron";
import { _electron } from "playwright-core";
import type { Editor } from "./editor";
import { ROOT } from "./profile";

const FLAGS = ["--skip-welcome", "--skip-release-notes", "--use-inmemory-secretstorage"];

/** The desktop editor, which @vscode/test-electron downloads. On Linux it needs a display, such as xvfb-run's. */
export const desktop: Editor = {
  name: "VS Code",

  async runInHost(profile, workspace, module, env) {
    await runTests({
      extensionDevelopmentPath: ROOT,
      extensionTestsPath: module,
      extensionTestsEnv: env,
      launchArgs: [workspace, ...profile.flags, ...FLAGS, "--disable-workspace-trust"],
    });
  },

  async openWindow(profile, folder, vsix) {
    await runVSCodeCommand([...profile.flags, "--install-extension", vsix]);
    const app = await _electron.launch({
      executablePath: await downloadAndUnzipVSCode(),
      args: [folder, ...profile.flags, ...FLAGS, "--no-sandbox", "--disable-updates"],
    });
    return { page: await app.firstWindow(), close: () => app.close() };
  },
};
