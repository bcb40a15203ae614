import { propose } from "../../core/proposal";
import { setAttributes } from "../edit/attributes";
import { viewportSettings } from "../semantics/values";
import type { PageFix } from "./fix";

/**
 * Takes out the viewport settings that stop people from zooming.
 *
 *   <meta name="viewport" content="width=device-width, user-scalable=no">
 * becomes
 *   <meta name="viewport" content="width=device-width">
 */
export const allowZoom: PageFix = {
  checks: ["meta-viewport"],
  propose(meta) {
    const attribute = meta.attribute("content");
    if (!attribute || attribute.isDynamic) return undefined;
    let content = attribute.value;
    for (const { start, text, blocksZoom } of viewportSettings(content).reverse()) {
      if (blocksZoom) content = content.slice(0, start).replace(/[\s,;]+$/, "") + content.slice(start + text.length);
    }
    if (content === attribute.value) return undefined;
    return propose("Allow zooming", setAttributes(meta, { content: content.replace(/^[\s,;]+/, "") }));
  },
};
