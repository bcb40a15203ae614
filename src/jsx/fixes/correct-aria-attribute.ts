import { aria } from "aria-query";
import { replace } from "../../core/edit";
import { leave, propose } from "../../core/proposal";
import { onlyReading } from "../../core/spelling";
import { contains } from "../../core/text";
import type { CodeFix } from "./fix";

const SUFFIXES = aria.keys().map((name) => name.replace("aria-", ""));

/**
 * Corrects a misspelt ARIA attribute.
 *
 *   <nav aria-lable="Departments" />
 * becomes
 *   <nav aria-label="Departments" />
 */
export const correctAriaAttribute: CodeFix = {
  rules: ["jsx-a11y/aria-props"],
  propose(element, finding) {
    const attribute = element.attributes.find(({ node }) => contains(node, finding));
    if (!attribute) return undefined;

    const suffix = onlyReading(attribute.name.replace(/^aria-/i, ""), SUFFIXES);
    if (!suffix) return leave(`${attribute.name} is not close to any one ARIA attribute`);
    const name = `aria-${suffix}`;
    if (element.has(name)) return leave(`the element has ${name} already`);
    return propose(`Correct ${attribute.name} to ${name}`, [replace(attribute.node.name, name)]);
  },
};
