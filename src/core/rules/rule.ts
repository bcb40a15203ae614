import type { Impact } from "../finding";

/** What people are told about a rule. */
export interface RuleInfo {
  title: string;
  /** What is wrong and who it shuts out, in plain words. */
  message: string;
  /** Success criteria by number, such as `1.1.1`. */
  wcag: string[];
  impact: Impact;
  helpUrl: string;
  /** One JSX expression that the rule reports, and one that no rule does. */
  examples: { failing: string; passing: string };
}

/** A rule whose page follows from its id or its first criterion. */
export type RuleEntry = Omit<RuleInfo, "helpUrl">;
