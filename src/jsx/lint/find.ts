import { Linter } from "eslint/universal";
import jsxA11y from "eslint-plugin-jsx-a11y";
import { BUNDLED_RULES } from "../../../lint/rule-set";
import type { Finding } from "../../core/finding";
import { memoise } from "../../core/memoise";
import { BYTE_ORDER_MARK } from "../../core/text";
import type { JsxFile } from "../syntax/file";

const linter = new Linter();

/** A file's findings in text order, worked out once. */
export const findingsOf = memoise((file: JsxFile): Finding[] => {
  if (file.elements.length === 0) return [];
  const ast = Object.assign(file.program, { tokens: [], comments: file.comments });
  const scopeManager = {
    scopes: [{ set: new Map(), variables: [], through: [], references: [] }],
  };
  const messages = linter.verify(file.text.replace(BYTE_ORDER_MARK, " "), {
    plugins: { "jsx-a11y": jsxA11y },
    languageOptions: { parser: { parseForESLint: () => ({ ast, scopeManager }) } },
    rules: BUNDLED_RULES,
  });
  return messages.flatMap(({ ruleId, message, line, column, endLine = line, endColumn = column }): Finding[] => {
    if (!ruleId || !(ruleId in BUNDLED_RULES)) return [];
    const offsetOf = (row: number, col: number): number => (row === 1 ? 0 : file.lines.startOf(row)) + col - 1;
    const [start, end] = [offsetOf(line, column), offsetOf(endLine, endColumn)];
    const element =
      file.elements.findLast(({ node }) => node.start <= start && start < node.openingElement.end)?.node.start ?? start;
    const helpUrl = jsxA11y.rules[ruleId.replace("jsx-a11y/", "")]?.meta?.docs?.url ?? "";
    const place = { start, end, line, column, endLine, endColumn, element };
    return [
      { rule: ruleId, rules: [ruleId], message, wcag: [], impact: "serious", severity: "warning", helpUrl, ...place },
    ];
  });
});
