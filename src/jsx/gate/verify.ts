import { messageOf } from "../../core/errors";
import { type GateOptions, rejected, type Verdict } from "../../core/verdict";
import { findingsOf } from "../lint/find";
import { JsxFile } from "../syntax/file";

/** Reads one of the files in `wasm/` by name. */
export type LoadWasm = (name: string) => Uint8Array;

const ACCESSIBILITY_ATTRIBUTES = /^(aria-.*|role|alt|lang|tabIndex|htmlFor|id|onKeyDown)$/;
const FORMATTING = new Set(["start", "end", "loc", "range", "parent", "extra", "raw"]);

/** Judges a changed version of a file. */
export async function verifyJsx(
  original: JsxFile,
  candidate: string,
  options: GateOptions,
  loadWasm: LoadWasm,
): Promise<Verdict> {
  await Promise.resolve([options, loadWasm]);
  let changed: JsxFile;
  try {
    changed = new JsxFile({ path: original.path, text: candidate }, original.project);
  } catch (error) {
    return rejected(`The changed text ${messageOf(error)}.`);
  }
  if (findingsOf(changed).length > findingsOf(original).length) return rejected("The change adds a finding.");
  if (withoutAccessibility(original) !== withoutAccessibility(changed))
    return rejected("More than accessibility markup differs.");
  return { verdict: "proven", reasons: [], added: [] };
}

function withoutAccessibility(file: JsxFile): string {
  return JSON.stringify(file.program.body, (key, value: unknown) => {
    if (FORMATTING.has(key)) return undefined;
    if (key !== "attributes") return typeof value === "bigint" ? String(value) : value;
    return (value as { name?: { name: string } }[]).filter((it) => !ACCESSIBILITY_ATTRIBUTES.test(it.name?.name ?? ""));
  });
}
