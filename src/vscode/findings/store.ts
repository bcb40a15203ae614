import * as vscode from "vscode";
import type { Finding } from "../../core/finding";
import { isWithin } from "../documents";

export interface FileFindings {
  uri: vscode.Uri;
  /** Undefined when the file has never been read through. */
  findings?: Finding[];
  /** Why its latest text could not be checked. The findings are then those of the last text that could. */
  problem?: string;
}

/** The findings of every file that is open or was scanned. Squiggles, the status bar and the view all show these. */
export class Findings implements vscode.Disposable {
  private readonly files = new Map<string, FileFindings>();
  /** What only a browser found. */
  private readonly rendered = new Map<string, Finding[]>();
  private readonly changed = new vscode.EventEmitter<vscode.Uri | undefined>();
  private readonly scanned = new Set<string>();
  /** Fires with the file that changed, where it was one file. */
  readonly onDidChange = this.changed.event;
  private complete = false;

  /** Whether a scan of the whole workspace has run to its end. */
  get coversWorkspace(): boolean {
    return this.complete;
  }

  set coversWorkspace(complete: boolean) {
    this.complete = complete;
    this.changed.fire(undefined);
  }

  get(uri: vscode.Uri): FileFindings | undefined {
    const [file, rendered] = [this.files.get(uri.toString()), this.rendered.get(uri.toString())];
    if (!file?.findings || !rendered?.length) return file;
    return { ...file, findings: [...file.findings, ...rendered].sort((a, b) => a.start - b.start) };
  }

  all(): FileFindings[] {
    return [...this.files.values()].map((file) => (this.rendered.size > 0 && this.get(file.uri)) || file);
  }

  set(uri: vscode.Uri, findings: Finding[]): void {
    this.files.set(uri.toString(), { uri, findings });
    this.changed.fire(uri);
  }

  setRendered(uri: vscode.Uri, findings: Finding[]): void {
    if (findings.length > 0) this.rendered.set(uri.toString(), findings);
    else this.rendered.delete(uri.toString());
    this.changed.fire(uri);
  }

  fail(uri: vscode.Uri, problem: string): void {
    this.files.set(uri.toString(), { ...this.files.get(uri.toString()), uri, problem });
    this.changed.fire(uri);
  }

  /** A scanned file keeps its findings when its editor closes. */
  markScanned(uri: vscode.Uri): void {
    this.scanned.add(uri.toString());
  }

  wasScanned(uri: vscode.Uri): boolean {
    return this.scanned.has(uri.toString());
  }

  within(folder: vscode.Uri): vscode.Uri[] {
    return this.all().flatMap(({ uri }) => (isWithin(uri, folder) ? [uri] : []));
  }

  delete(uri: vscode.Uri): void {
    this.scanned.delete(uri.toString());
    if (this.files.delete(uri.toString())) this.changed.fire(uri);
  }

  workspaceTotal(): number | undefined {
    if (!this.coversWorkspace) return undefined;
    return this.all().reduce((sum, { findings = [] }) => sum + findings.length, 0);
  }

  dispose(): void {
    this.changed.dispose();
  }
}
