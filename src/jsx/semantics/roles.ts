import { roles } from "aria-query";
import type { JsxElement } from "../syntax/element";
import { constantOf } from "../syntax/values";
import { tagOf } from "./rendering";

const WIDGET_ROLES = new Set<string>(
  roles.entries().flatMap(([name, role]) => (role.superClass.flat().includes("widget") ? [name] : [])),
);

/** A form control that a `label` can name. */
export function isField(element: JsxElement): boolean {
  const tag = tagOf(element);
  if (tag === "input") return !/^(hidden|submit|reset|button|image)$/.test(element.string("type") ?? "");
  return tag === "select" || tag === "textarea";
}

/** A tag that the browser makes focusable and operable by itself. */
export function isNativeControl(element: JsxElement): boolean {
  const tag = tagOf(element) ?? "";
  if (tag === "a") return element.has("href", "to");
  if (tag === "input") return element.string("type") !== "hidden";
  return ["button", "select", "textarea", "summary"].includes(tag);
}

/** A control by its tag or its role. */
export function isControl(element: JsxElement): boolean {
  return isNativeControl(element) || WIDGET_ROLES.has(element.string("role") ?? "");
}

/** Whether Tab is known to reach it. */
export function isTabStop(element: JsxElement): boolean {
  const tabIndex = element.attribute("tabIndex")?.value;
  return tabIndex ? Number(constantOf(tabIndex)?.value ?? NaN) >= 0 : isNativeControl(element);
}
