import type { JsxElement } from "../syntax/element";
import { renderingOf } from "./rendering";

/** Whether a screen reader has something to call the element. `unknown` when that depends on code we cannot see. */
export function namedness(element: JsxElement): "named" | "unnamed" | "unknown" {
  if (element.has("aria-label", "aria-labelledby", "title") || element.string("alt")) return "named";
  const parts = element.content.map((part) => {
    if (part.kind === "text") return part.text.trim() === "" ? "unnamed" : "named";
    return part.kind === "element" ? namedness(part.element) : "unknown";
  });
  if (parts.includes("named")) return "named";
  return element.hasSpread || parts.includes("unknown") || renderingOf(element).kind === "unknown"
    ? "unknown"
    : "unnamed";
}

/** The literal words inside the element that are always rendered. */
export function visibleText(element: JsxElement): string {
  const parts = element.content.map((part) => {
    if (part.kind === "expression") return " ";
    return part.kind === "text" ? part.text : visibleText(part.element);
  });
  return parts.join(" ").replace(/\s+/g, " ").trim();
}
