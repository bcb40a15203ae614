import { isRefusal, type Suggestion } from "../../core/proposal";
import { removeAttribute, renameTag, reuse, setDomAttribute } from "../edit/attributes";
import { LABEL_RULES, link } from "../fixes/link-label";
import { isInList } from "../semantics/component";
import { fieldBeside, labelBeside } from "../semantics/labels";
import { tagOf } from "../semantics/rendering";
import { isField } from "../semantics/roles";
import { guessName } from "../semantics/words";
import type { JsxElement } from "../syntax/element";
import { offer, type Suggester } from "./suggestion";

export const settleLabel: Suggester = {
  rules: LABEL_RULES,
  summary: "Point the label at the field beside it, or make it a `span` where it labels nothing.",
  suggest(element) {
    const label = isField(element) ? labelBeside(element) : element;
    if (!label || tagOf(label) !== "label") return [];
    const field = fieldBeside(label);
    return isRefusal(field) ? asSpan(label) : tie(label, field);
  },
};

function tie(label: JsxElement, field: JsxElement): Suggestion[] {
  const target = label.attribute("htmlFor")?.value;
  const linked = link(label, field);
  const relinked = target && !isRefusal(linked) ? offer("Point the label at the field beside it", linked.edits) : [];
  if (field.has("id") || isInList(field.node) || (!target && !isRefusal(linked))) return relinked;

  // A fixed id repeats if the component is used twice on a page, which a person can rule out.
  const words = field.string("name") ?? guessName(field);
  const fixed =
    words
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join("-") ?? "field";
  const value = target ? reuse(label.file, target) : { text: fixed };
  const id = setDomAttribute(field, "id", value);
  const htmlFor = target ? [] : setDomAttribute(label, "htmlFor", value);
  const title = target
    ? "Give the field the id that the label points at"
    : `Link the label to its field by id="${fixed}"`;
  return [...offer(title, id && htmlFor && [...id, ...htmlFor]), ...relinked];
}

/** Only where no field is near: otherwise this would hide the fault, and leave the field without its label. */
function asSpan(label: JsxElement): Suggestion[] {
  if (label.name !== "label" || (label.parent ?? label).descendants.some(isField)) return [];
  const htmlFor = label.attribute("htmlFor");
  const edits = [...renameTag(label, "span"), ...(htmlFor ? [removeAttribute(label, htmlFor)] : [])];
  return offer("Make it a <span>, since it labels no field", edits);
}
