import * as vscode from "vscode";
import { offsetAfter } from "../../core/edit";
import type { Fix } from "../../core/proposal";
import { Lines } from "../../core/text";
import { summarise } from "../../core/verdict";
import { nameOf } from "../documents";
import { shorten } from "../messages";
import { swatchAt } from "../pages/swatches";
import { placeOf, type Review } from "./review";
import { explanation, verdictLine } from "./wording";

const SCHEME = "a11y-fixer";
const MODIFIER = process.platform === "darwin" ? "Cmd" : "Ctrl";
const LONGEST_TITLE = 60;

/** Shows reviews in diff editors. Both sides are read-only copies, so a diff stays true while the file is edited. */
export class Diffs implements vscode.TextDocumentContentProvider, vscode.Disposable {
  /** By the query of the diff's two addresses. */
  private readonly shown = new Map<string, Review>();
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  private readonly swatch = {
    before: vscode.window.createTextEditorDecorationType({ after: { margin: "0 0 0 0.5em" } }),
    after: vscode.window.createTextEditorDecorationType({}),
  };
  private readonly note = vscode.window.createTextEditorDecorationType({
    after: { color: new vscode.ThemeColor("editorCodeLens.foreground"), fontStyle: "italic", margin: "0 0 0 2em" },
  });
  private readonly subscriptions = [
    this.changed,
    this.note,
    ...Object.values(this.swatch),
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, this),
    vscode.window.onDidChangeVisibleTextEditors(() => this.annotate()),
    vscode.workspace.onDidChangeTextDocument(({ document }) => document.uri.scheme === SCHEME && this.annotate()),
  ];

  private hint?: vscode.Disposable;

  constructor() {
    // Tabs that a reload brought back have lost their fixes.
    void this.closeTabs(() => true);
  }

  provideTextDocumentContent(uri: vscode.Uri): string {
    const review = this.shown.get(uri.query);
    return (uri.fragment === "before" ? review?.text : review?.fixedText) ?? "";
  }

  async show(review: Review, focusOn: Fix | undefined = review.picked[0], preserveFocus = false): Promise<void> {
    const query = this.queryOf(review) ?? crypto.randomUUID();
    this.shown.set(query, review);
    const after = addressOf(review, query);
    const line = focusOn ? lineFinder(review)(focusOn) : 0;
    const title = `${nameOf(review.uri)} (${shorten(summarise(review.verdict), LONGEST_TITLE)})`;
    const options = { preview: true, preserveFocus, selection: new vscode.Range(line, 0, line, 0) };
    // The diff would take the place of the file's own tab, if that is only a preview.
    const { activeTab } = vscode.window.tabGroups.activeTabGroup;
    if (activeTab?.isPreview && !addressIn(activeTab))
      await vscode.commands.executeCommand("workbench.action.keepEditor");
    await vscode.commands.executeCommand("vscode.diff", after.with({ fragment: "before" }), after, title, options);
    this.hint?.dispose();
    this.hint = vscode.window.setStatusBarMessage(`${MODIFIER}+Enter applies, ${MODIFIER}+Backspace discards`, 10_000);
    this.annotate();
  }

  /** The review behind a title button's address, or else behind the active tab. */
  reviewAt(uri?: vscode.Uri): Review | undefined {
    const address = uri?.scheme === SCHEME ? uri : addressIn(vscode.window.tabGroups.activeTabGroup.activeTab);
    return address && this.shown.get(address.query);
  }

  refresh(review: Review): void {
    const query = this.queryOf(review);
    if (query) this.changed.fire(addressOf(review, query));
  }

  async close(reviews: Review[]): Promise<void> {
    const queries = new Set(reviews.flatMap((review) => this.queryOf(review) ?? []));
    for (const query of queries) this.shown.delete(query);
    await this.closeTabs((address) => queries.has(address.query));
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private queryOf(review: Review): string | undefined {
    return [...this.shown].find(([, candidate]) => candidate === review)?.[0];
  }

  private async closeTabs(matches: (address: vscode.Uri) => boolean): Promise<void> {
    const tabs = vscode.window.tabGroups.all
      .flatMap((group) => group.tabs)
      .filter((tab) => {
        const address = addressIn(tab);
        return address && matches(address);
      });
    if (tabs.some(({ isActive }) => isActive)) this.hint?.dispose();
    if (tabs.length > 0) await vscode.window.tabGroups.close(tabs);
  }

  /** Writes each fix's verdict at the end of its line, with the reasons in a hover. */
  private annotate(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const { document } = editor;
      const review = document.uri.scheme === SCHEME && this.shown.get(document.uri.query);
      if (!review || document.uri.fragment) continue;
      const lineAt = (line: number): vscode.Range => document.lineAt(Math.min(line, document.lineCount - 1)).range;
      for (const side of ["before", "after"] as const) {
        const samples = (review.facts.swatches ?? []).map((it) => swatchAt(lineAt(it.line - 1), it, side));
        editor.setDecorations(this.swatch[side], review.picked.length > 0 ? samples : []);
      }
      const lineOf = lineFinder(review);
      const notes = review.picked.map((fix) => ({
        range: lineAt(lineOf(fix)),
        hoverMessage: new vscode.MarkdownString().appendText(explanation(fix)),
        renderOptions: { after: { contentText: verdictLine(fix) } },
      }));
      editor.setDecorations(this.note, notes);
    }
  }
}

function addressOf(review: Review, query: string): vscode.Uri {
  return vscode.Uri.from({ scheme: SCHEME, path: review.uri.path.replace(/^\/*/, "/"), query });
}

function addressIn(tab: vscode.Tab | undefined): vscode.Uri | undefined {
  const input = tab?.input;
  return input instanceof vscode.TabInputTextDiff && input.modified.scheme === SCHEME ? input.modified : undefined;
}

/** A fix's line in the fixed text, counted from 0. */
function lineFinder(review: Review): (fix: Fix) => number {
  const lines = new Lines(review.fixedText);
  const moved = offsetAfter(review.edits);
  return (fix) => lines.lineAt(moved(placeOf(fix))) - 1;
}
