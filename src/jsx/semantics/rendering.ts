import type { Node } from "estree";
import type { JsxElement } from "../syntax/element";

/** What an element puts in the DOM, as far as the source, its imports and the known libraries tell. */
export interface Rendering {
  /**
   * `tag`: one DOM element, written directly or through a component. `icon`: a picture with no name and no behaviour.
   * `tooltip`: shows its child, with a hint. `unknown`: code that we cannot see.
   */
  kind: "tag" | "icon" | "tooltip" | "unknown";
  /** The DOM element that gets the role, the name and the handlers. */
  tag?: string;
  /**
   * The prop through which a DOM attribute really reaches that element: `["aria-label"]`, or a path into an object
   * such as `["inputProps", "aria-label"]`. Undefined when there is none that we know of.
   */
  propFor(attribute: string): string[] | undefined;
}

export function renderingOf(element: JsxElement): Rendering {
  if (element.isNative) return { kind: "tag", tag: element.name, propFor: (attribute) => [attribute] };
  return { kind: /Icon$/.test(element.name) ? "icon" : "unknown", propFor: () => undefined };
}

export function tagOf(element: JsxElement): string | undefined {
  return renderingOf(element).tag;
}

/** The words of the element's own tooltip, where they do not name it already: a string literal or any expression. */
export function tooltipOf(element: JsxElement): Node | undefined {
  const { parent } = element;
  if (!parent || renderingOf(parent).kind !== "tooltip" || parent.content.length !== 1) return undefined;
  return parent.attribute("title")?.value;
}
