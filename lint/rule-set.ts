import type { Linter } from "eslint";
import jsxA11y from "eslint-plugin-jsx-a11y";

/** jsx-a11y's `recommended` preset, untouched. */
export const STOCK_RULES: Linter.RulesRecord = jsxA11y.configs.recommended.rules;

/** What users' code is checked with. */
export const BUNDLED_RULES: Linter.RulesRecord = { ...STOCK_RULES, "jsx-a11y/lang": "error" };
