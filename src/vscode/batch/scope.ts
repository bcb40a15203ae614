import * as vscode from "vscode";
import { discover } from "../../workspace/files";
import { activeDocument, isSupported, openedAs } from "../documents";
import { inform, log } from "../messages";
import type { Projects } from "../projects";

/** What a command works on. */
export interface Scope {
  /** Files and folders. */
  places: vscode.Uri[];
  isWorkspace: boolean;
}

/** Undefined, once the user has been told, when no folder is open. */
export function wholeWorkspace(): Scope | undefined {
  const places = vscode.workspace.workspaceFolders?.map(({ uri }) => uri) ?? [];
  if (places.length > 0) return { places, isWorkspace: true };
  inform("Open a folder first.", { "Open Folder": () => vscode.commands.executeCommand("vscode.openFolder") });
  return undefined;
}

export function activeFile(): Scope | undefined {
  const document = activeDocument();
  if (document) return { places: [document.uri], isWorkspace: false };
  inform("Open a JSX, TSX or HTML file first.");
  return undefined;
}

/** What was right-clicked in the Explorer, or else the active file. */
export function selection(clicked?: unknown, selected?: unknown): Scope | undefined {
  const urisIn = (items: unknown): vscode.Uri[] => [items].flat().filter((item) => item instanceof vscode.Uri);
  const places = [selected, clicked].map(urisIn).find((uris) => uris.length > 0);
  return places ? { places, isWorkspace: false } : activeFile();
}

/** The files that the command line would visit there, each folder by its own a11y.toml. */
export async function filesIn({ places }: Scope, projects: Projects): Promise<vscode.Uri[]> {
  const files = new Map<string, vscode.Uri>();
  for (const place of places) {
    for (const uri of await filesAt(place, projects)) files.set(uri.scheme + uri.path, uri);
  }
  return [...files.values()];
}

async function filesAt(place: vscode.Uri, projects: Projects): Promise<vscode.Uri[]> {
  const config = projects.soundConfigFor(place);
  const document = openedAs(place);
  if (document && isSupported(document)) return [place];
  if (place.scheme !== "file") return [];
  const { files, problems } = await discover([place.fsPath], config);
  for (const { path, message } of problems) log.warn(`${path}: ${message}`);
  return files.map((file) => vscode.Uri.file(file));
}
