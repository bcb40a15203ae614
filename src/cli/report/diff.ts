import { structuredPatch } from "diff";
import type { Change } from "../../workspace/run/options";

/** The hunks of a unified diff, a line each. A carriage return stays part of its line, as git has it. */
export function hunksOf({ before = "", after }: Change, context: number): string[] {
  const range = (start: number, length: number): string => `${length === 0 ? start - 1 : start},${length}`;
  return structuredPatch("", "", before, after, "", "", { context }).hunks.flatMap((hunk) => [
    `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
    ...hunk.lines,
  ]);
}
