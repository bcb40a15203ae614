import * as vscode from "vscode";
import type { Edit } from "../../core/edit";
import { messageOf, SourceError } from "../../core/errors";
import type { Finding } from "../../core/finding";
import type { Span } from "../../core/text";
import type { Actions } from "../../repair/actions";
import { command } from "../commands";
import { rangeOf, spanIn } from "../documents";
import { diagnosticOf, isSameFault } from "../findings/diagnostics";
import { log, shorten } from "../messages";
import { modelName } from "../model/choice";
import { isFromBrowser } from "../pages/audits";
import type { Services } from "../services";
import { gateOptionsFor } from "../settings";
import type { Target } from "./chosen";

/** A selection can hold hundreds of findings, and each of their fixes costs a run of the gate. */
const MOST_FINDINGS = 3;
const LONGEST_REASON = 110;

/** Lists the ways out of the findings at the cursor. A model is called only when its action is chosen. */
export function lightbulb({ engine, projects, findings }: Services): vscode.CodeActionProvider {
  return {
    async provideCodeActions(document, range, context) {
      const { uri } = document;
      const here = (findings.get(uri)?.findings ?? []).filter(
        (finding) => rangeOf(finding).intersection(range) ?? context.diagnostics.some((it) => isSameFault(finding, it)),
      );
      const rendered = here
        .filter(isFromBrowser)
        .slice(0, MOST_FINDINGS)
        .map((it) => renderedAction(uri, it));
      const span = covering(document, here.filter((it) => !isFromBrowser(it)).slice(0, MOST_FINDINGS));
      if (!span) return rendered;

      const target: Target = { uri, text: document.getText() };
      try {
        const found = await engine.actions(projects.jobFor(uri, target.text), span, gateOptionsFor(uri));
        return [...rendered, ...menu(target, found)];
      } catch (error) {
        if (!(error instanceof SourceError)) log.error(`${uri.fsPath}: ${messageOf(error)}`);
        return [];
      }
    },
  };
}

/** A fix of what the browser found is checked in the browser, so it is worked out only once it is chosen. */
function renderedAction(uri: vscode.Uri, finding: Finding): vscode.CodeAction {
  const { start, end } = finding;
  const isContrast = "swatch" in finding;
  const title = isContrast ? "Raise the contrast to AA (review…)" : "Fix this page, checked in the browser (review…)";
  return {
    title,
    kind: vscode.CodeActionKind.QuickFix,
    diagnostics: [diagnosticOf(finding)],
    command: command("fixPage", title, uri, isContrast ? { start, end } : undefined),
  };
}

function covering(document: vscode.TextDocument, findings: Finding[]): Span | undefined {
  const [first, ...others] = findings.map(rangeOf);
  return (
    first &&
    spanIn(
      document,
      others.reduce((all, range) => all.union(range), first),
    )
  );
}

/** Fixes come first and ways to silence a finding last, whichever finding they belong to. */
function menu(target: Target, found: Actions[]): vscode.CodeAction[] {
  const model = modelName();
  const inFolder = vscode.workspace.getWorkspaceFolder(target.uri) !== undefined;
  const action = (finding: Finding, title: string, name: string, ...args: unknown[]): vscode.CodeAction => ({
    title,
    kind: vscode.CodeActionKind.QuickFix,
    diagnostics: [diagnosticOf(finding)],
    command: command(name, title, target, ...args),
  });

  const ranks: ((actions: Actions) => vscode.CodeAction[])[] = [
    ({ finding, fix }) => {
      if (!fix) return [];
      const isProven = fix.verdict === "proven";
      const chosen = isProven
        ? action(finding, fix.title, "applyChange", fix)
        : action(finding, `${fix.title} (review…)`, "reviewFix", fix);
      return [{ ...chosen, isPreferred: true }];
    },
    ({ finding, fix, suggestions }) =>
      suggestions
        .filter((it) => !fix || wordsOf(it) !== wordsOf(fix))
        .map((it) => action(finding, it.verdict === "proven" ? it.title : `${it.title} (review)`, "applyChange", it)),
    ({ finding }) => {
      const sameElement = found.map((it) => it.finding).filter(({ element }) => element === finding.element);
      const span = { start: sameElement[0]?.start, end: Math.max(...sameElement.map(({ end }) => end)) };
      return [action(finding, model ? `Fix with ${model}` : "Fix with a model…", "fixWithModel", span)];
    },
    ({ finding, fix, suggestions, reason }) =>
      !fix && suggestions.length === 0 && reason
        ? [action(finding, `No automatic fix: ${shorten(reason, LONGEST_REASON)}`, "explain", finding, reason)]
        : [],
    ({ finding, ignore }) =>
      ignore.length > 0
        ? [action(finding, `Ignore ${finding.rule} on this line`, "applyChange", { edits: ignore })]
        : [],
    ({ finding }) =>
      inFolder ? [action(finding, `Turn ${finding.rule} off for this project`, "turnRuleOff", finding.rules)] : [],
  ];

  // Two findings may share a fix, and an element's findings share the model's.
  const keyOf = ({ title, command }: vscode.CodeAction): string =>
    title + JSON.stringify(command?.arguments?.slice(1), (key, value: unknown) => (key === "findings" ? 0 : value));
  return [...new Map(ranks.flatMap((rank) => found.flatMap(rank)).map((it) => [keyOf(it), it])).values()];
}

/** Equal for two changes that differ only in the order of the attributes that they add. */
function wordsOf({ edits }: { edits: Edit[] }): string {
  return edits
    .flatMap(({ start, end, text }) => [`${start}-${end}`, ...text.split(/\s+/)])
    .sort()
    .join();
}
