import { diffArrays } from "diff";
import type { Edit } from "../../core/edit";
import type { Fix } from "../../core/proposal";
import { Lines, type Span } from "../../core/text";

/** Beyond this many changed lines, comparing would stall the editor, and every fix counts as stale. */
const MOST_CHANGED_LINES = 300;

/**
 * Finds where fixes of an earlier text stand in the present one. A fix has no place, and is stale, once a line that it
 * edits or that holds its finding has changed.
 */
export function relocator(before: string, now: string): (fix: Fix) => Edit[] | undefined {
  if (before === now) return (fix) => fix.edits;
  const [linesBefore, linesNow] = [new Lines(before), new Lines(now)];
  const survivors = survivingLines(before, now);

  const move = <T extends Span>(span: T): T | undefined => {
    const [first, last] = [linesBefore.positionAt(span.start), linesBefore.positionAt(span.end)];
    const line = survivors.get(first.line);
    if (line === undefined) return undefined;
    const height = last.line - first.line;
    for (let down = 1; down <= height; down++) if (survivors.get(first.line + down) !== line + down) return undefined;
    const [start, end] = [linesNow.startOf(line) + first.column - 1, linesNow.startOf(line + height) + last.column - 1];
    return { ...span, start, end };
  };

  return (fix) => {
    const edits = fix.edits.flatMap((edit) => move(edit) ?? []);
    return edits.length === fix.edits.length && fix.findings.every(move) ? edits : undefined;
  };
}

/** The present number of each unchanged line. Endings are ignored, because an editor evens out mixed ones. */
function survivingLines(before: string, now: string): Map<number, number> {
  const split = (text: string): string[] => text.split(/\r\n?|\n/);
  const survivors = new Map<number, number>();
  let [was, is] = [1, 1];
  for (const change of diffArrays(split(before), split(now), { maxEditLength: MOST_CHANGED_LINES }) ?? []) {
    if (change.added) is += change.count;
    else if (change.removed) was += change.count;
    else for (let kept = 0; kept < change.count; kept++) survivors.set(was++, is++);
  }
  return survivors;
}
