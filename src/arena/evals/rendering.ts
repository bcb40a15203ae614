import vm from "node:vm";
import { type DefaultTreeAdapterTypes as Html, parseFragment } from "parse5";
import type { Fixture } from "./fixture";
import { PROBE, type Recording } from "./stage/protocol";
import { stageCall, stageScript } from "./stage/script";

/** An element as React rendered it. */
export interface Rendered {
  tag: string;
  attributes: Record<string, string | undefined>;
  /** What its own handlers do, by handler name or by key. */
  effects: Record<string, string[] | undefined>;
  children: (Rendered | string)[];
  parent?: Rendered;
}

/** A component as first shown, and with its booleans inverted. Each is a root that holds the markup. */
export type Renderings = [first: Rendered, flipped: Rendered];

/** React's streaming renderer makes these as it loads. It is never called. */
const UNUSED_GLOBALS = "class TextEncoder { encode() { return []; } } class MessageChannel { port1 = {}; }";
/** Only there to end an endless loop. */
const TIME_LIMIT_MS = 30_000;

let stage: vm.Script | undefined;

/** Throws when the text does not compile, or throws as it renders or handles an event. */
export function render(fixture: Fixture, text: string): Renderings {
  stage ??= new vm.Script(`${UNUSED_GLOBALS}\n${stageScript()}`);
  // A model wrote part of this code: it gets no object of ours, no I/O and no eval, and only a string comes back.
  const context = vm.createContext(Object.create(null) as object, {
    codeGeneration: { strings: false, wasm: false },
    microtaskMode: "afterEvaluate",
  });
  stage.runInContext(context);

  const once = (flipped: boolean): Rendered => {
    const call = stageCall("record", fixture, text, flipped);
    const guarded = `try { JSON.stringify(${call}) } catch (error) { JSON.stringify({ error: String(error) }) }`;
    const json = String(vm.runInContext(guarded, context, { timeout: TIME_LIMIT_MS }));
    const recording = JSON.parse(json) as Recording | { error: string };
    if ("error" in recording) throw new Error(recording.error);
    return convert(parseFragment(recording.html), recording);
  };
  return [once(false), once(true)];
}

function convert(node: Html.ParentNode, recording: Recording, parent?: Rendered): Rendered {
  const pairs = "attrs" in node ? node.attrs.map(({ name, value }) => [name, value] as const) : [];
  const { [PROBE]: probe, ...attributes } = Object.fromEntries(pairs);
  const effects = recording.effects[Number(probe)] ?? {};
  const element: Rendered = { tag: node.nodeName, attributes, effects, children: [], parent };
  element.children = node.childNodes.flatMap((child): (Rendered | string)[] => {
    if ("value" in child) return [child.value];
    // React adds a preload link for each image.
    return "tagName" in child && child.tagName !== "link" ? [convert(child, recording, element)] : [];
  });
  return element;
}

/** The element and all within it, in document order. */
export function within(element: Rendered): Rendered[] {
  return [element, ...element.children.flatMap((child) => (typeof child === "string" ? [] : within(child)))];
}

/** The element and all around it, nearest first. */
export function around(element: Rendered): Rendered[] {
  return element.parent ? [element, ...around(element.parent)] : [element];
}

export function everyElement(near: Rendered): Rendered[] {
  return within(around(near).at(-1) ?? near);
}

export function describe({ tag, attributes }: Rendered): string {
  return attributes.class ? `<${tag} class="${attributes.class}">` : `<${tag}>`;
}
