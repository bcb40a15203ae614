import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export const ROOT = path.resolve(__dirname, "../../..");

const QUIET_SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.tips.enabled": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.welcomePage.walkthroughs.openOnInstall": false,
  "files.autoSave": "off",
  "window.dialogStyle": "custom",
  "chat.disableAIFeatures": true,
  "telemetry.telemetryLevel": "off",
  "update.mode": "none",
  "extensions.autoCheckUpdates": false,
  "git.enabled": false,
  "security.workspace.trust.startupPrompt": "never",
  "security.workspace.trust.banner": "never",
  "editor.minimap.enabled": false,
  // Without a graphics card, each frame of an animation is drawn by the processor.
  "workbench.reduceMotion": "on",
  "editor.cursorBlinking": "solid",
  "typescript.disableAutomaticTypeAcquisition": true,
  // The fixtures' imports are not installed, and a type checker would only take the processor from the tests.
  "typescript.validate.enable": false,
  "javascript.validate.enable": false,
  "typescript.tsserver.useSyntaxServer": "always",
};

/** A throwaway home for one editor: its settings, its extensions and the folders that it opens. */
export class Profile {
  readonly home = realpathSync(mkdtempSync(path.join(tmpdir(), "a11y-editor-")));

  constructor(settings: object = {}) {
    this.write({ "data/User/settings.json": JSON.stringify({ ...QUIET_SETTINGS, ...settings }) });
    mkdirSync(this.path("extensions"));
  }

  get flags(): string[] {
    return ["--user-data-dir", this.path("data"), "--extensions-dir", this.path("extensions")];
  }

  path(...parts: string[]): string {
    return path.join(this.home, ...parts);
  }

  write(files: Record<string, string>): void {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(path.dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), text);
    }
  }

  remove(): void {
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
