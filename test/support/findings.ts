import assert from "node:assert/strict";
import { open } from "./snippets";

/** The main rule of each finding, without its plugin's name. A bare element is put in a component first. */
export function rulesIn(code, { imports = "", ...project } = {}) {
  const body = code.startsWith("<") ? `export const Example = (props) => ${code};` : code;
  return open(`${imports}\n${body}`, project)
    .findings()
    .map(({ rule }) => rule.split("/")[1]);
}

/** One test for each snippet: it has exactly this finding. */
export function finds(rule, snippets, project = undefined) {
  for (const code of snippets) it(`finds ${rule} in ${code}`, () => assert.deepEqual(rulesIn(code, project), [rule]));
}

export function passes(snippets, project = undefined) {
  for (const code of snippets) it(`finds nothing in ${code}`, () => assert.deepEqual(rulesIn(code, project), []));
}
