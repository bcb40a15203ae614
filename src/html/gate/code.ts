import { parse } from "@babel/parser";
import type { Node, Statement } from "@babel/types";
import { memoise } from "../../core/memoise";
import { isInstruction } from "../../core/names";
import { clickOnKeys } from "../edit/keys";
import { isNativeControl } from "../semantics/roles";
import type { HtmlElement } from "../syntax/element";
import type { HtmlFile } from "../syntax/file";
import type { AttributeChange, Change } from "./change";
import { childrenOf, objectionTo, type PageCode } from "./reach";
import { proven, reject, review, type Ruling } from "./ruling";

const FORMATTING = new Set(["start", "end", "loc", "range", "extra"]);

interface Script {
  statements: Statement[];
  /** Directives and comments. */
  remarks: string[];
}

function parseScript(code: string): Script | undefined {
  try {
    const options = { sourceType: "unambiguous", allowReturnOutsideFunction: true, attachComment: false } as const;
    const { program, comments } = parse(code, options);
    const remarks = [...program.directives.map(({ value }) => value), ...(comments ?? [])];
    return { statements: program.body, remarks: remarks.map(({ value }) => value.replace(/\s+/g, " ").trim()) };
  } catch {
    return undefined;
  }
}

function shapeOf(node: Node | Node[]): string {
  return JSON.stringify(node, (key, value: unknown) => (FORMATTING.has(key) ? undefined : value));
}

/** The statements that a later version of some code adds, or what it loses. */
export function newStatements(was: string, is: string): Statement[] | string {
  if (was === is) return [];
  const [before, after] = [parseScript(was), parseScript(is)];
  if (!before || !after) {
    // Data and templates are not JavaScript. Their lines may be indented anew.
    const lines = (code: string): string => code.trim().replace(/^[ \t]+/gm, "");
    return !before && lines(was) === lines(is) ? [] : "has code that changed and does not parse";
  }
  const remarks = new Set(after.remarks);
  if (before.remarks.some((remark) => !remarks.has(remark))) return "loses a comment in its code";
  if (after.remarks.some((it) => isInstruction(it) && !before.remarks.includes(it))) return "gains an instruction";

  const wanted = before.statements.map(shapeOf).reverse();
  const added = after.statements.filter((statement) => shapeOf(statement) !== wanted.at(-1) || !wanted.pop());
  return wanted.length > 0 ? "has code that is changed or gone" : added;
}

export function judgeScript(before: HtmlElement | undefined, after: HtmlElement, change: Change): Ruling | undefined {
  const added = newStatements(before?.ownText ?? "", after.ownText);
  if (typeof added === "string") return reject(added);
  if (added.length === 0) return before ? undefined : reject("is a new script that handles no keys");
  const objection = objectionTo(added, pageCodeOf(change.original), "script");
  return objection ? reject(`has new code that ${objection}`) : review("adds key handling", "key handling");
}

export function judgeHandler({ name, was, is, before, after }: AttributeChange, change: Change): Ruling | undefined {
  if (is === undefined) return reject(`loses its ${name}`);
  const added = newStatements(was ?? "", is);
  if (typeof added === "string") return reject(`${added}, in ${name}`);
  if (added.length === 0) return was === undefined ? reject(`gains an ${name} that does nothing`) : undefined;

  const label = `${name} on <${after.tag}>`;
  if (name === "onfocus" || name === "onblur") {
    const hover = name === "onfocus" ? ["onmouseover", "onmouseenter"] : ["onmouseout", "onmouseleave"];
    const isTwin = hover.some((twin) => shapeOfCode(before?.value(twin) ?? "") === shapeOf(added));
    return isTwin ? review("now does on focus what it does on hover", label) : reject(`has new code in ${name}`);
  }
  const isClickOnKeys = ["button", "link"].some((role) => shapeOfCode(clickOnKeys(role)) === shapeOf(added));
  if (name === "onkeydown" && was === undefined && isClickOnKeys && !isNativeControl(after)) return proven(label);

  const objection = objectionTo(added, pageCodeOf(change.original), "handler");
  return objection ? reject(`has new code in ${name} that ${objection}`) : review(`has new code in ${name}`, label);
}

function shapeOfCode(code: string): string {
  return shapeOf(parseScript(code)?.statements ?? []);
}

/** What the page's own handlers do already, which keys may therefore do too. */
const pageCodeOf = memoise((file: HtmlFile): PageCode => {
  const handlers = file.elements.flatMap(({ attributes }) => attributes.filter(({ name }) => name.startsWith("on")));
  const inHandlers = handlers.flatMap(({ value }) => parseScript(value)?.statements ?? []);
  const inScripts = file.withTag("script").flatMap((script) => parseScript(script.ownText)?.statements ?? []);
  const known = new Set(inHandlers.map(shapeOf));

  const words = new Set<string>();
  for (const pending: Node[] = [...inHandlers, ...inScripts]; pending.length > 0;) {
    const node = pending.pop() as Node;
    if (node.type === "Identifier") words.add(node.name);
    for (const child of childrenOf(node)) pending.push(child);
  }
  return {
    has: (statement) => known.has(shapeOf(statement)),
    functions: new Set(inScripts.flatMap((it) => (it.type === "FunctionDeclaration" && it.id ? it.id.name : []))),
    words,
  };
});
