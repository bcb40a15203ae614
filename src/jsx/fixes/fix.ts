import type { Finding } from "../../core/finding";
import type { Proposal, Refusal } from "../../core/proposal";
import type { JsxElement } from "../syntax/element";

/** A fix that the code itself settles. It refuses with its reason whenever one of its conditions does not hold. */
export interface CodeFix {
  /** The rules whose findings it may clear. */
  rules: string[];
  /** Undefined when the finding is not of this fix's kind at all, so that another's reason is shown. */
  propose(element: JsxElement, finding: Finding): Proposal | Refusal | undefined;
}
