import { ARIA_RULES } from "./aria";
import { criterion } from "./criteria";
import { NAMING_RULES } from "./naming";
import { OPERATION_RULES } from "./operation";
import { PAGE_RULES } from "./pages";
import type { RuleInfo } from "./rule";

export { type Criterion, criterion } from "./criteria";
export type { RuleInfo } from "./rule";

const JSX_A11Y_PAGES = "https://github.com/jsx-eslint/eslint-plugin-jsx-a11y/tree/HEAD/docs/rules/";

/** A jsx-a11y rule has a page of its own. Any other links to its first criterion. */
export function helpUrlOf(id: string, wcag: string[]): string {
  const [plugin, name] = id.split("/");
  return plugin === "jsx-a11y" ? `${JSX_A11Y_PAGES}${name}.md` : criterion(wcag[0] ?? "").url;
}

/** Every bundled rule, by id. */
export const RULES: Record<string, RuleInfo> = Object.fromEntries(
  Object.entries({ ...NAMING_RULES, ...OPERATION_RULES, ...ARIA_RULES, ...PAGE_RULES }).map(([id, rule]) => [
    id,
    { ...rule, helpUrl: helpUrlOf(id, rule.wcag) },
  ]),
);
