import type * as vscode from "vscode";
import { applyEdits, type Edit } from "../../core/edit";
import type { Fix } from "../../core/proposal";
import type { Verdict } from "../../core/verdict";
import type { Outcome } from "../../repair/draft";

/** Gated fixes of one text, waiting for a person to apply or discard them. */
export class Review {
  private readonly unticked = new Set<string>();

  constructor(
    public uri: vscode.Uri,
    /** The text that the fixes' offsets belong to. */
    readonly text: string,
    readonly fixes: Fix[],
    /** The findings that got no fix, each with its reason. */
    readonly left: Outcome[] = [],
  ) {}

  get picked(): Fix[] {
    return this.fixes.filter((fix) => this.isPicked(fix));
  }

  get edits(): Edit[] {
    return this.picked.flatMap((fix) => fix.edits);
  }

  get fixedText(): string {
    return applyEdits(this.text, this.edits);
  }

  get verdict(): Verdict {
    const { picked } = this;
    return {
      verdict: picked.every((fix) => fix.verdict === "proven") ? "proven" : "review",
      reasons: picked.flatMap((fix) => fix.reasons),
      added: [...new Set(picked.flatMap((fix) => fix.added))],
    };
  }

  isPicked(fix: Fix): boolean {
    return !this.unticked.has(JSON.stringify(fix.edits));
  }

  /** A fix is known by its edits, so that a choice outlives the review that it was made in. */
  pick(fix: Fix, picked: boolean): void {
    this.unticked[picked ? "delete" : "add"](JSON.stringify(fix.edits));
  }
}

/** Where to look for a fix: at its element, since its first edit may be an import. */
export function placeOf(fix: Fix): number {
  return fix.findings[0]?.start ?? fix.edits.at(-1)?.start ?? 0;
}
