import assert from "node:assert/strict";
import { applyEdits } from "../../src/core/edit";
import { actionsFor } from "../../src/repair/actions";
import { open, repairText } from "./snippets";

/** Markup inside a component, with optional statements before its `return` and lines above it. */
export function component(markup, { body = "", top = "", props = "props" } = {}) {
  return `${top}${top && "\n"}export function Example(${props}) {\n${body && `  ${body}\n`}  return ${markup};\n}\n`;
}

/** Asserts that an unattended run changes the text, and that a second run changes nothing more. */
export async function fixed(text, project = {}) {
  open(text, project);
  const result = await repairText(text, project);
  assert.notEqual(result.text, text, `not fixed: ${result.outcomes.map(({ reason }) => reason).join("; ")}`);
  assert.deepEqual(result.rejections, []);
  assert.equal((await repairText(result.text, project)).text, result.text);
  return result;
}

/** Asserts that an unattended run finds a fault, changes nothing, and gives this reason. */
export async function leftAlone(text, reason, project = {}) {
  open(text, project);
  const result = await repairText(text, project);
  assert.equal(result.text, text);
  assert.match(result.outcomes.map((outcome) => outcome.reason).join("\n"), reason);
}

/** The suggestions that pass the gate for a text's first finding, each with its result and its selected words. */
export async function suggested(text, project = {}) {
  const document = open(text, project);
  const { suggestions } = await actionsFor(document, document.findings()[0], {});
  return suggestions.map(({ title, edits, placeholder, verdict }) => ({
    title,
    verdict,
    text: applyEdits(text, edits),
    selected: placeholder && edits[placeholder.edit].text.slice(placeholder.start, placeholder.end),
  }));
}
