import type { Node } from "estree";
import { memoise } from "../../core/memoise";
import { findingsIgnoringComments } from "../lint/find";
import { unwrap } from "../syntax/ast";
import type { JsxElement } from "../syntax/element";
import type { JsxFile } from "../syntax/file";
import { type Constant, constantOf } from "../syntax/values";
import type { Difference, Prop } from "./difference";

/** One changed attribute, as the table of allowed changes sees it. */
export interface Subject {
  /** As the DOM gets it: `aria-label` for `inputProps={{ "aria-label": … }}` too. */
  name: string;
  element: JsxElement;
  /** The element in the original. A new element has none. */
  former: JsxElement | undefined;
  before: Prop | undefined;
  after: Prop | undefined;
  difference: Difference;
}

/** A prop's value where the source settles it. Boxed, since it may be `undefined`. */
export function constantIn(prop: Prop | undefined): { value: Constant } | undefined {
  return prop && (prop.value ? constantOf(prop.value) : { value: true });
}

export function textIn(prop: Prop | undefined): string | undefined {
  const value = constantIn(prop)?.value;
  return typeof value === "string" ? value : undefined;
}

/** The expressions that a value may come to, through `?:`, `||` and `??`. */
export function alternativesOf(wrapped: Node): Node[] {
  const node = unwrap(wrapped);
  if (node.type === "ConditionalExpression") return [node.consequent, node.alternate].flatMap(alternativesOf);
  if (node.type !== "LogicalExpression") return [node];
  return (node.operator === "&&" ? [node.right] : [node.left, node.right]).flatMap(alternativesOf);
}

/** The constants among a prop's alternatives. */
export function constantsIn(prop: Prop | undefined): Constant[] {
  if (!prop?.value) return prop ? [true] : [];
  return alternativesOf(prop.value)
    .flatMap((node) => constantOf(node) ?? [])
    .map(({ value }) => value);
}

const rulesByElement = memoise((file: JsxFile) => {
  const rules = new Map<number, string[]>();
  for (const finding of findingsIgnoringComments(file)) {
    rules.set(finding.element, [...(rules.get(finding.element) ?? []), ...finding.rules]);
  }
  return rules;
});

/** The rules that an element breaks, once for each finding. */
export function rulesBrokenBy(element: JsxElement | undefined): string[] {
  return (element && rulesByElement(element.file).get(element.node.start)) ?? [];
}

/** Whether the change ends a finding of one of these rules on its element. */
export function clears({ former, element }: Subject, rules: RegExp): boolean {
  const count = (it: JsxElement | undefined): number => rulesBrokenBy(it).filter((rule) => rules.test(rule)).length;
  return count(element) < count(former);
}

export function isRetagged({ former, element }: Subject, tag: RegExp): boolean {
  return former !== undefined && former.name !== element.name && tag.test(element.name);
}
