import type * as vscode from "vscode";
import { applyEdits, type Edit } from "../../core/edit";
import type { Fix } from "../../core/proposal";
import type { Verdict } from "../../core/verdict";
import type { Outcome } from "../../repair/draft";
import type { ColourChange } from "../../workspace/pages/types";

/** Fixes in several files that were checked together. They are ticked, applied and discarded as one. */
interface Tie {
  reviews: Review[];
  fixes: Set<Fix>;
  isPicked: boolean;
}

/** Gated fixes of one text, waiting for a person to apply or discard them. */
export class Review {
  tie?: Tie;
  private readonly unticked = new Set<string>();

  constructor(
    public uri: vscode.Uri,
    /** The text that the fixes' offsets belong to. */
    readonly text: string,
    readonly fixes: Fix[],
    /** The findings that got no fix, each with its reason. */
    readonly left: Outcome[] = [],
    readonly facts: { isNew?: boolean; swatches?: ColourChange[] } = {},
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
    if (this.tie?.fixes.has(fix)) return this.tie.isPicked;
    return !this.unticked.has(JSON.stringify(fix.edits));
  }

  /** A fix is known by its edits, so that a choice outlives the review that it was made in. */
  pick(fix: Fix, picked: boolean): void {
    if (this.tie?.fixes.has(fix)) this.tie.isPicked = picked;
    else this.unticked[picked ? "delete" : "add"](JSON.stringify(fix.edits));
  }
}

export function tie(reviews: Review[], fixes: Fix[]): void {
  const shared = { reviews, fixes: new Set(fixes), isPicked: true };
  for (const review of reviews) review.tie = shared;
}

export function withTied(reviews: Review[]): Review[] {
  return [...new Set(reviews.flatMap((review) => review.tie?.reviews ?? review))];
}

/** Where to look for a fix: at its element, since its first edit may be an import. */
export function placeOf(fix: Fix): number {
  return fix.findings[0]?.start ?? fix.edits.at(-1)?.start ?? 0;
}
