import path from "node:path";
import * as vscode from "vscode";
import { type Edit, orderEdits } from "../core/edit";
import type { Finding } from "../core/finding";
import { BYTE_ORDER_MARK, type Span } from "../core/text";
import { readSource } from "../workspace/files";

/** The file extensions that the engine reads each editor language by, the usual one first. */
const EXTENSIONS: Record<string, string[]> = {
  javascriptreact: ["jsx", "js"],
  javascript: ["js", "jsx", "mjs", "cjs"],
  typescriptreact: ["tsx"],
  html: ["html", "htm"],
};

export const SELECTOR: vscode.DocumentFilter[] = Object.keys(EXTENSIONS).flatMap((language) => [
  { language, scheme: "file" },
  { language, scheme: "untitled" },
]);

export function isSupported(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SELECTOR, document) > 0;
}

export function activeDocument(): vscode.TextDocument | undefined {
  const document = vscode.window.activeTextEditor?.document;
  return document && isSupported(document) ? document : undefined;
}

export function openedAs(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
}

/** The file that a tab edits, if it edits text. */
export function fileIn({ input }: vscode.Tab): vscode.Uri | undefined {
  if (input instanceof vscode.TabInputText) return input.uri;
  return input instanceof vscode.TabInputTextDiff ? input.modified : undefined;
}

/** A document can be open with no tab: the editor keeps it for minutes after any extension has read it. */
export function hasTab(uri: vscode.Uri): boolean {
  return vscode.window.tabGroups.all.some(({ tabs }) => tabs.some((tab) => fileIn(tab)?.toString() === uri.toString()));
}

/** The path to give the engine. An untitled or oddly named document gets the extension of its editor language. */
export function enginePath(uri: vscode.Uri): string {
  const extensions = EXTENSIONS[openedAs(uri)?.languageId ?? ""];
  const fits = !extensions || extensions.includes(path.extname(uri.fsPath).slice(1).toLowerCase());
  return fits ? uri.fsPath : `${uri.fsPath}.${extensions[0]}`;
}

/** A file's text as an editor shows it: saved or not, and without a byte order mark. */
export async function textOf(uri: vscode.Uri): Promise<string> {
  const document = openedAs(uri);
  if (document) {
    await checkDecoding(document);
    return document.getText();
  }
  const { text } = await readSource(uri.fsPath);
  return text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text;
}

/** Throws where the editor shows stand-ins for bytes that it could not read, because a save would lose those bytes. */
export async function checkDecoding(document: vscode.TextDocument): Promise<void> {
  if (document.uri.scheme === "file" && document.getText().includes("\uFFFD")) await readSource(document.uri.fsPath);
}

export function nameOf(uri: vscode.Uri): string {
  return path.posix.basename(uri.path);
}

export function isWithin(uri: vscode.Uri, folder: vscode.Uri): boolean {
  return `${uri.toString()}/`.startsWith(folder.toString().replace(/\/?$/, "/"));
}

export function rangeOf({ line, column, endLine, endColumn }: Finding): vscode.Range {
  return new vscode.Range(line - 1, column - 1, endLine - 1, endColumn - 1);
}

export function rangeIn(document: vscode.TextDocument, { start, end }: Span): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}

export function spanIn(document: vscode.TextDocument, range: vscode.Range): Span {
  return { start: document.offsetAt(range.start), end: document.offsetAt(range.end) };
}

/** Where a file is once it, or a folder above it, has been renamed. */
export function movedUri(uri: vscode.Uri, from: vscode.Uri, to: vscode.Uri): vscode.Uri {
  return to.with({ path: to.path + uri.path.slice(from.path.length) });
}

export function addEdits(
  edit: vscode.WorkspaceEdit,
  document: vscode.TextDocument,
  edits: Edit[],
): vscode.WorkspaceEdit {
  for (const each of orderEdits(edits)) edit.replace(document.uri, rangeIn(document, each), each.text);
  return edit;
}
