import pLimit from "p-limit";
import * as vscode from "vscode";
import { messageOf, SourceError } from "../../core/errors";
import type { Engine } from "../../workspace/engine/engine";
import { fileIn, hasTab, isSupported, movedUri, openedAs, textOf } from "../documents";
import { log } from "../messages";
import type { Projects } from "../projects";
import type { Findings } from "./store";

const TYPING_PAUSE_MS = 150;

/** Keeps the findings current: as documents are typed in, and as scanned files change, move and go. */
export class Checker implements vscode.Disposable {
  private readonly waiting = new Map<string, NodeJS.Timeout>();
  /** Closed files take turns, so that a branch switch does not hold up the file being typed in. */
  private readonly inTurn = pLimit(1);
  private readonly subscriptions: vscode.Disposable[];

  constructor(
    private readonly engine: Engine,
    private readonly projects: Projects,
    private readonly findings: Findings,
  ) {
    const watcher = vscode.workspace.createFileSystemWatcher("**/*", true);
    this.subscriptions = [
      watcher,
      watcher.onDidChange((uri) => findings.wasScanned(uri) && !openedAs(uri) && this.schedule(uri)),
      watcher.onDidDelete((uri) => this.forget(uri)),
      vscode.workspace.onDidOpenTextDocument((document) => this.follow(document, 0)),
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0) this.follow(document, TYPING_PAUSE_MS);
      }),
      // A saved component can change what its users render.
      vscode.workspace.onDidSaveTextDocument(() => {
        for (const { document } of vscode.window.visibleTextEditors) this.follow(document, TYPING_PAUSE_MS);
      }),
      vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor?.document, 0)),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => this.release(uri)),
      vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
        for (const uri of closed.flatMap((tab) => fileIn(tab) ?? [])) if (!hasTab(uri)) this.release(uri);
        for (const uri of opened.flatMap((tab) => fileIn(tab) ?? [])) this.follow(openedAs(uri), 0);
      }),
      vscode.workspace.onDidRenameFiles(({ files }) => files.forEach((file) => this.move(file.oldUri, file.newUri))),
      vscode.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        if (added.length > 0) findings.coversWorkspace = false;
        for (const folder of removed) this.forget(folder.uri);
      }),
      projects.onDidChange((folder) => {
        for (const uri of findings.within(folder)) this.schedule(uri);
        this.followOpenDocuments();
      }),
    ];
    this.followOpenDocuments();
  }

  dispose(): void {
    for (const timer of this.waiting.values()) clearTimeout(timer);
    this.inTurn.clearQueue();
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private followOpenDocuments(): void {
    for (const document of vscode.workspace.textDocuments) this.follow(document, 0);
  }

  private follow(document: vscode.TextDocument | undefined, delay: number): void {
    if (document && this.isFollowed(document.uri)) this.schedule(document.uri, delay);
  }

  private isFollowed(uri: vscode.Uri): boolean {
    const document = openedAs(uri);
    return this.findings.wasScanned(uri) || (document !== undefined && isSupported(document) && hasTab(uri));
  }

  private release(uri: vscode.Uri): void {
    if (this.findings.wasScanned(uri)) this.schedule(uri);
    else this.findings.delete(uri);
  }

  private schedule(uri: vscode.Uri, delay = TYPING_PAUSE_MS): void {
    const key = uri.toString();
    clearTimeout(this.waiting.get(key));
    const timer = setTimeout(() => {
      this.waiting.delete(key);
      void (openedAs(uri) ? this.check(uri) : this.inTurn(() => this.check(uri)));
    }, delay);
    this.waiting.set(key, timer);
  }

  private async check(uri: vscode.Uri, isRetry = false): Promise<void> {
    const document = openedAs(uri);
    const version = document?.version;
    const isCurrent = (): boolean =>
      openedAs(uri) === document && document?.version === version && this.isFollowed(uri);
    try {
      const text = document?.getText() ?? (await textOf(uri));
      const wanted = this.projects.covers(uri, text);
      const found = wanted ? await this.engine.find(this.projects.jobFor(uri, text)) : [];
      if (isCurrent()) this.findings.set(uri, found);
    } catch (error) {
      if (!isCurrent()) return;
      // Half-typed code is no news. Anything else is a thread that died, and the next call starts another.
      if (!(error instanceof SourceError)) {
        log.error(`${uri.fsPath}: ${messageOf(error)}`);
        if (!isRetry) return this.check(uri, true);
      }
      this.findings.fail(uri, messageOf(error));
    }
  }

  private forget(place: vscode.Uri): void {
    for (const uri of this.findings.within(place)) if (!openedAs(uri)?.isDirty) this.findings.delete(uri);
  }

  private move(from: vscode.Uri, to: vscode.Uri): void {
    for (const uri of this.findings.within(from)) {
      const moved = movedUri(uri, from, to);
      if (this.findings.wasScanned(uri)) this.findings.markScanned(moved);
      this.findings.delete(uri);
      if (this.findings.wasScanned(moved)) this.schedule(moved);
    }
  }
}
