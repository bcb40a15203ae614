import path from "node:path";
import * as vscode from "vscode";
import { CONFIG_FILE_NAMES, ConfigError, defaultConfig, loadConfig, type WorkspaceConfig } from "../workspace/config";
import type { Job } from "../workspace/engine/service";
import { isIgnored, skipReason } from "../workspace/files";
import { enginePath } from "./documents";
import { log, warn } from "./messages";

interface Loaded {
  config: WorkspaceConfig;
  problem?: ConfigError;
}

/** Each workspace folder's a11y.toml, followed as it changes. */
export class Projects implements vscode.Disposable {
  private readonly loaded = new Map<string, Loaded>();
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  /** Fires with the folder whose settings changed. */
  readonly onDidChange = this.changed.event;
  private readonly watcher = vscode.workspace.createFileSystemWatcher(`**/{${CONFIG_FILE_NAMES.join(",")}}`);

  constructor() {
    const { onDidCreate, onDidChange, onDidDelete } = this.watcher;
    for (const on of [onDidCreate, onDidChange, onDidDelete]) on((file) => this.reload(file));
  }

  /** While the file is broken, squiggles go on with the settings that it last had. */
  configFor(uri: vscode.Uri): WorkspaceConfig {
    return this.loadedFor(uri).config;
  }

  /** For work on many files, which must not start without the project's `ignore` list. Throws a `ConfigError`. */
  soundConfigFor(uri: vscode.Uri): WorkspaceConfig {
    const { config, problem } = this.loadedFor(uri);
    if (problem) throw problem;
    return config;
  }

  jobFor(uri: vscode.Uri, text: string): Job {
    return { path: enginePath(uri), text, config: this.configFor(uri).project };
  }

  /** False for a file that the project ignores, a dependency, or a minified or generated file. */
  covers(uri: vscode.Uri, text: string): boolean {
    const isLeftOut =
      uri.scheme === "file" && (uri.path.includes("/node_modules/") || isIgnored(uri.fsPath, this.configFor(uri)));
    return !isLeftOut && skipReason({ path: enginePath(uri), text }) === undefined;
  }

  reload(file: vscode.Uri): void {
    const folder = vscode.workspace.getWorkspaceFolder(file)?.uri;
    if (folder?.fsPath !== path.dirname(file.fsPath)) return;
    this.load(folder);
    this.changed.fire(folder);
  }

  dispose(): void {
    this.watcher.dispose();
    this.changed.dispose();
  }

  private loadedFor(uri: vscode.Uri): Loaded {
    const folder = vscode.workspace.getWorkspaceFolder(uri)?.uri;
    if (!folder) return { config: defaultConfig(path.dirname(uri.fsPath)) };
    return this.loaded.get(folder.fsPath) ?? this.load(folder);
  }

  private load(folder: vscode.Uri): Loaded {
    const earlier = this.loaded.get(folder.fsPath);
    let loaded: Loaded;
    try {
      loaded = { config: loadConfig(folder.fsPath) };
      if (loaded.config.file) log.info(`Read ${loaded.config.file}`);
    } catch (problem) {
      if (!(problem instanceof ConfigError)) throw problem;
      loaded = { config: earlier?.config ?? defaultConfig(folder.fsPath), problem };
      if (problem.message !== earlier?.problem?.message) report(folder, problem);
    }
    this.loaded.set(folder.fsPath, loaded);
    return loaded;
  }
}

function report(folder: vscode.Uri, { message }: ConfigError): void {
  const name = CONFIG_FILE_NAMES.find((it) => message.startsWith(it)) ?? CONFIG_FILE_NAMES[0];
  warn(`${path.basename(folder.fsPath)}/${message}`, {
    "Open the File": () => vscode.window.showTextDocument(vscode.Uri.joinPath(folder, name)),
  });
}
