import pLimit from "p-limit";
import * as vscode from "vscode";
import { messageOf, SourceError } from "../../core/errors";
import type { Engine } from "../../workspace/engine/engine";
import { isSupported, movedUri, openedAs, textOf } from "../documents";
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
      vscode.window.onDidChangeActiveTextEditor((editor) => editor && this.follow(editor.document, 0)),
      vscode.workspace.onDidCloseTextDocument(({ uri }) =>
        findings.wasScanned(uri) ? this.schedule(uri) : findings.delete(uri),
      ),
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

  private follow(document: vscode.TextDocument, delay: number): void {
    if (isSupported(document)) this.schedule(document.uri, delay);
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
      openedAs(uri) === document &&
      (document ? document.version === version && isSupported(document) : this.findings.wasScanned(uri));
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
