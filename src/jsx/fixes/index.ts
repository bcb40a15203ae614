import type { Finding } from "../../core/finding";
import { isRefusal, leave, type Proposal, type Refusal } from "../../core/proposal";
import type { JsxElement } from "../syntax/element";
import { correctAriaAttribute } from "./correct-aria-attribute";
import type { CodeFix } from "./fix";

const FIXES: CodeFix[] = [correctAriaAttribute];

/** The first fix that applies, or else the first reason why one does not. */
export function fixFor(element: JsxElement, finding: Finding): Proposal | Refusal {
  let refusal: Refusal | undefined;
  for (const fix of FIXES) {
    if (!fix.rules.some((rule) => finding.rules.includes(rule))) continue;
    const outcome = fix.propose(element, finding);
    if (outcome && !isRefusal(outcome)) return outcome;
    refusal ??= outcome;
  }
  return refusal ?? leave("the code alone does not settle the right fix");
}
