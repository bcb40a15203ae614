import { createRequire } from "node:module";
import type { Source } from "../../core/text";
import { installedPath } from "../installation";

type Oxc = typeof import("oxc-parser");

/** Native code has no guard against deep nesting, and takes up to 2 KB of stack for each character of it. */
export const STACK_MB = 128;
const LONGEST_TEXT = 40_000;

/** Babel decodes these in JSX, and oxc does not. */
const ENTITY = /&#?\w+;/;

let oxc: Oxc | null | undefined;

/**
 * A text's tree from oxc, which needs no warming up and is twice as fast as Babel. Undefined where Babel must read
 * the text, and always where the optional package is not installed, as in the extension.
 */
export function parseQuickly({ path, text }: Source): object | undefined {
  if (!/\.[cm]?[jt]sx?$/i.test(path) || text.length > LONGEST_TEXT || ENTITY.test(text)) return undefined;
  const lang = /\.tsx$/i.test(path) ? "tsx" : /\.[cm]?ts$/i.test(path) ? "ts" : "jsx";
  const options = { lang, sourceType: "module", preserveParens: false, showSemanticErrors: true } as const;
  const result = loaded()?.parseSync(path, text, options);
  return result?.errors.length === 0 ? { program: result.program, comments: result.comments } : undefined;
}

function loaded(): Oxc | null {
  try {
    if (oxc === undefined) oxc = createRequire(installedPath("package.json"))("oxc-parser") as Oxc;
  } catch {
    oxc = null;
  }
  return oxc;
}
