import type { Node } from "estree";
import type { Finding } from "../../core/finding";
import { isRefusal } from "../../core/proposal";
import type { Briefing, Pattern } from "../../core/task";
import { contains, type Span } from "../../core/text";
import { uniqueIdFor } from "../edit/ids";
import { componentOf } from "../semantics/component";
import { functionOf } from "../semantics/handlers";
import { namedness } from "../semantics/name";
import { tagOf } from "../semantics/rendering";
import { isField } from "../semantics/roles";
import { wordsNear } from "../semantics/words";
import { descendants } from "../syntax/ast";
import type { JsxElement } from "../syntax/element";
import { bindingOf, isReference } from "../syntax/scope";
import { showsText } from "./names";
import { objectionToRole } from "./restraint";

export function briefingOn(element: JsxElement, finding: Finding): Briefing {
  const patterns = patternsFor(element, finding);
  return { patterns, notes: notesOn(element, patterns), focus: focusOn(element) };
}

const OPERABILITY = /click|interacti|anchor|tabindex|focus$|role/;

function patternsFor(element: JsxElement, { rules }: Finding): Pattern[] {
  const about = (pattern: RegExp): boolean => rules.some((rule) => pattern.test(rule.replace(/^.*\//, "")));
  const tag = tagOf(element) ?? "";
  if (about(/autofocus|aria-prop|^lang|has-lang|media|access-key|distracting|^scope|positive/)) return [];
  if (about(/mouse-events/)) return ["hover"];
  if (isField(element) || tag === "label") return ["field"];
  if (/^(img|area|object|svg)$/.test(tag) && !about(OPERABILITY)) return ["image"];

  const { file } = element;
  const click = element.attribute("onClick")?.value;
  const action = click ? `${file.textOf(click)} ${file.textOf(functionOf(click) ?? click)}` : "";
  const looks = (it: JsxElement | undefined): string =>
    it
      ? [it.name, ...["className", "role"].map((name) => file.textOf(it.attribute(name)?.node ?? NOTHING))].join(" ")
      : "";
  const [own, around] = [looks(element), looks(element.parent)];
  const signs: [Pattern, boolean][] = [
    ["button", click !== undefined || tag === "button"],
    ["link", tag === "a" || /navigat|history\.|router\.|location\b|window\.open|redirect/i.test(action)],
    ["disclosure", /toggle|expand|collaps|\(!|: !/i.test(action)],
    ["dialog", /dialog|modal|overlay|backdrop/i.test(own)],
    ["tabs", /(?<![a-z])tabs?(?![a-z])|Tabs?(?![a-z])|tablist/.test(`${own} ${around} ${action}`)],
    ["menu", /menu|dropdown|listbox|option/i.test(`${own} ${around}`)],
    ["hover", !click && element.has("onMouseEnter", "onMouseOver")],
  ];
  return signs.flatMap(([pattern, applies]) => (applies ? [pattern] : []));
}

const NOTHING: Span = { start: 0, end: 0 };

function notesOn(element: JsxElement, patterns: Pattern[]): string[] {
  const notes: string[] = [];
  const tag = tagOf(element);
  if (!element.isNative && tag) notes.push(`It renders <${tag}>.`);

  const takesName = patterns.some((pattern) => pattern !== "hover") || tag === "iframe";
  const isNamed = namedness(element) === "named" || showsText(element);
  const isWrapper = tag === "label" && element.descendants.some(isField);
  if (takesName && !isNamed && (tag !== "label" || isWrapper)) {
    const clues = wordsNear(element).map(({ name, source }) => `${JSON.stringify(name)} (${source})`);
    notes.push(clues.length > 0 ? `Clues to a name: ${clues.slice(0, 4).join(", ")}` : "No words nearby name it.");
  }
  if (patterns.includes("button")) {
    const objection = objectionToRole(element, "button");
    if (objection) notes.push(`It cannot be a button: ${objection.reason}.`);
    else if (isNamed) notes.push("It has a name already.");
  }
  const field = tag === "label" && !isWrapper ? element.parent?.descendants.find(isField) : undefined;
  const id = field && uniqueIdFor(field);
  if (id && isRefusal(id)) {
    notes.push(
      `link_label cannot give the field an id: ${id.reason}. Set id and htmlFor to a value that is unique on the page, or leave it.`,
    );
  }
  return notes;
}

/** The opening tag, the content, the handlers, the state that they read, and then the surroundings. */
function focusOn(element: JsxElement): Span[] {
  const { node, parent } = element;
  const handlers = element.attributes.flatMap(({ name, value }) => {
    const handler = /^on[A-Z]/.test(name) && value;
    return handler ? [handler, ...descendants(handler).filter(isCallee)].flatMap((it) => functionOf(it) ?? []) : [];
  });
  const { statement } = componentOf(node);
  const declarations = [node.openingElement, ...handlers]
    .flatMap(descendants)
    .filter(isReference)
    .flatMap((reference) => bindingOf(reference.name, reference) ?? [])
    .map(({ kind, declaration, identifier }) => (kind === "parameter" ? identifier : declaration))
    .filter((declaration) => contains(statement, declaration));
  return [
    node.openingElement,
    node,
    ...new Set([...handlers.map(declarationOf), ...(parent ? [parent.node.openingElement] : []), ...declarations]),
    ...(parent ? [parent.node] : []),
  ];
}

function isCallee(node: Node): boolean {
  return node.parent?.type === "CallExpression" && node.parent.callee === node;
}

/** A function with the name that it is given. */
function declarationOf(handler: Node): Node {
  const { parent } = handler;
  return parent && /^(VariableDeclarator|MethodDefinition|Property(Definition)?)$/.test(parent.type) ? parent : handler;
}
