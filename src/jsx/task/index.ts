import { leave } from "../../core/proposal";
import type { Task } from "../../core/task";
import { contains } from "../../core/text";
import { componentOf } from "../semantics/component";
import type { JsxFile } from "../syntax/file";

/** One task for each component that has markup. */
export function tasksOf(file: JsxFile): Task[] {
  const components = new Map(file.elements.map(({ node }) => componentOf(node)).map((it) => [it.statement, it]));
  return [...components.values()].map(({ name, statement }) => ({
    subject: `React component ${name}`,
    start: statement.start,
    end: statement.end,
    elements: file.elements
      .filter(({ node }) => contains(statement, node))
      .map(({ name: tag, node }) => ({ tag, start: node.start, end: node.end })),
    facts: () => [],
    noise: () => [],
    brief: (finding) => ({ patterns: [], notes: [], focus: [finding] }),
    place: () => leave("no operation applies to it"),
  }));
}
