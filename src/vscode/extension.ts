import * as vscode from "vscode";
import type { Finding } from "../core/finding";
import type { Fix } from "../core/proposal";
import type { Span } from "../core/text";
import { Engine } from "../workspace/engine/engine";
import { RendererThread } from "../workspace/pages/thread";
import { applyChange, explain, reviewFix, type Target } from "./actions/chosen";
import { FIX_ALL, fixAll } from "./actions/fix-all";
import { lightbulb } from "./actions/lightbulb";
import { turnRuleOff } from "./actions/rule-off";
import { Batch } from "./batch/batch";
import { fixAllIn } from "./batch/fix";
import { scan } from "./batch/scan";
import { activeFile, type Scope, selection, wholeWorkspace } from "./batch/scope";
import { registerCommands } from "./commands";
import { SELECTOR } from "./documents";
import { Checker } from "./findings/checker";
import { criteriaHover, publishDiagnostics } from "./findings/diagnostics";
import { showStatus } from "./findings/status-bar";
import { Findings } from "./findings/store";
import { log } from "./messages";
import { chooseProvider } from "./model/choose";
import { fixWithModel, reviewComponent } from "./model/fix";
import { Models } from "./model/models";
import { nameElements } from "./naming/walk";
import { auditPage, fixPage } from "./pages/audit";
import { Audits } from "./pages/audits";
import { Projects } from "./projects";
import { applyBatch, applyShown, discard, discardShown } from "./review/decisions";
import { Diffs } from "./review/diffs";
import type { Review } from "./review/review";
import type { Services } from "./services";
import { showResults } from "./view/results";

export function activate(context: vscode.ExtensionContext): void {
  const findings = new Findings();
  const services: Services = {
    engine: new Engine(1),
    renderer: new RendererThread(),
    audits: new Audits(findings),
    projects: new Projects(),
    findings,
    batch: new Batch(),
    diffs: new Diffs(),
    models: new Models(context.secrets),
  };
  const { engine, renderer, audits, projects, batch, diffs } = services;
  const { languages, CodeActionKind } = vscode;

  context.subscriptions.push(
    new Checker(engine, projects, findings),
    publishDiagnostics(findings),
    showStatus(findings),
    showResults(services),
    languages.registerHoverProvider(SELECTOR, criteriaHover(findings)),
    languages.registerCodeActionsProvider(SELECTOR, lightbulb(services), {
      providedCodeActionKinds: [CodeActionKind.QuickFix],
    }),
    languages.registerCodeActionsProvider(SELECTOR, fixAll(services), { providedCodeActionKinds: [FIX_ALL] }),
    ...paletteCommands(services),
    ...menuCommands(services),
    engine,
    renderer,
    audits,
    projects,
    findings,
    batch,
    diffs,
    log,
  );
}

/** The commands that the manifest lists. */
function paletteCommands(services: Services): vscode.Disposable[] {
  const over =
    (scopeOf: (...args: unknown[]) => Scope | undefined, work: (services: Services, scope: Scope) => Promise<void>) =>
    async (...args: unknown[]) => {
      const scope = scopeOf(...args);
      if (scope) await work(services, scope);
    };
  return registerCommands({
    scanWorkspace: over(wholeWorkspace, scan),
    fixWorkspace: over(wholeWorkspace, fixAllIn),
    fixFile: over(selection, fixAllIn),
    fixFolder: over(selection, fixAllIn),
    nameElements: over(activeFile, nameElements),
    nameElementsInWorkspace: over(wholeWorkspace, nameElements),
    reviewComponent: () => reviewComponent(services),
    auditPage: () => auditPage(services),
    chooseProvider: () => chooseProvider(services.models),
    apply: (address?: vscode.Uri) => applyShown(services, address),
    discard: (address?: vscode.Uri) => discardShown(services, address),
    applyAll: () => applyBatch(services),
    discardAll: () => discard(services, services.batch.all()),
    showLog: () => log.show(),
  });
}

/** What the lightbulb's actions and the view's rows run. Their arguments are no public contract. */
function menuCommands(services: Services): vscode.Disposable[] {
  return registerCommands({
    applyChange,
    reviewFix: (target: Target, fix: Fix) => reviewFix(services, target, fix),
    fixWithModel: (target: Target, span: Span) => fixWithModel(services, target, span),
    fixPage: (uri: vscode.Uri, only?: Span) => fixPage(services, uri, only),
    explain: (_: Target, finding: Finding, reason: string) => explain(finding, reason),
    turnRuleOff: ({ uri }: Target, rules: string[]) => turnRuleOff(services, uri, rules),
    showFix: (review: Review, fix: Fix) => services.diffs.show(review, fix, true),
  });
}
