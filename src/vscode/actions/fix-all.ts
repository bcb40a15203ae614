import * as vscode from "vscode";
import { messageOf, SourceError } from "../../core/errors";
import { addEdits, textOf } from "../documents";
import { log } from "../messages";
import type { Services } from "../services";
import { gateOptionsFor } from "../settings";

export const FIX_ALL = vscode.CodeActionKind.SourceFixAll.append("a11yFixer");

/** What runs on save. Nobody is looking, so it takes only proven fixes and never asks a model. */
export function fixAll({ engine, projects }: Services): vscode.CodeActionProvider {
  return {
    async provideCodeActions(document, _range, { only }) {
      if (!only?.contains(FIX_ALL)) return [];
      const { uri, version } = document;
      try {
        const text = await textOf(uri);
        if (!projects.covers(uri, text)) return [];
        const job = projects.jobFor(uri, text);
        const { fixes } = await engine.repair(job, { ...gateOptionsFor(uri), provenOnly: true });
        if (fixes.length === 0 || document.version !== version) return [];

        const edit = addEdits(
          new vscode.WorkspaceEdit(),
          document,
          fixes.flatMap((fix) => fix.edits),
        );
        return [{ title: "Apply all proven accessibility fixes", kind: FIX_ALL, edit }];
      } catch (error) {
        if (!(error instanceof SourceError)) log.error(`${uri.fsPath}: ${messageOf(error)}`);
        return [];
      }
    },
  };
}
