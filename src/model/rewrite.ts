import { diffArrays } from "diff";
import { type Edit, editBetween } from "../core/edit";
import { isRefusal, leave, type Refusal } from "../core/proposal";
import { Lines, type Span } from "../core/text";
import { defuse, type Excerpt, GAP, withoutNumbers } from "./excerpt";

interface Token extends Span {
  /** What counts when two tokens are compared. */
  key: string;
}

const TOKEN = /\/\/.*|"[^"\r\n…]*"|'[^'\r\n…]*'|[\p{L}\p{N}_$]+|\S/gu;
const MOST_CHANGED_TOKENS = 3000;

/**
 * Reduces a rewritten excerpt to the edits that it amounts to. White space and the choice of quotes are not changes,
 * so the file keeps its own, line ends included.
 */
export function reduceRewrite(source: string, task: Span, { shown }: Excerpt, reply: string): Edit[] | Refusal {
  const rewritten = withoutNumbers(reply.replace(/^\s*```\w*\s*\n|\n\s*```\s*$/g, ""));
  // What was shown from outside the task may or may not have been copied. The smaller change tells which.
  const own = shown
    .map(({ start, end }) => ({ start: Math.max(start, task.start), end: Math.min(end, task.end) }))
    .filter(({ start, end }) => start < end);
  const [whole, alone] = [shown, own].map((spans) => editsTo(source, spans, rewritten)) as [Reduced, Reduced];
  const least = sizeOf(whole) < sizeOf(alone) ? whole : alone;
  return sizeOf(least) > 0 ? least : leave("the rewrite changes nothing");
}

type Reduced = Edit[] | Refusal;

function sizeOf(edits: Reduced): number {
  return isRefusal(edits) ? Infinity : edits.reduce((sum, { start, end, text }) => sum + end - start + text.length, 0);
}

function editsTo(source: string, shown: Span[], rewritten: string): Reduced {
  const before = shown.flatMap((span) => tokensIn(source, span));
  const after = tokensIn(rewritten, { start: 0, end: rewritten.length });
  const changes = diffArrays(before, after, {
    comparator: (a, b) => a.key === b.key,
    maxEditLength: MOST_CHANGED_TOKENS,
  });
  if (!changes) return leave("the rewrite has too little in common with the code");

  const pairs: [number, number][] = [];
  let [old, next] = [0, 0];
  for (const { added, removed, count } of changes) {
    for (let step = 0; step < count && !added && !removed; step++) pairs.push([old + step, next + step]);
    if (!added) old += count;
    if (!removed) next += count;
  }

  const lines = new Lines(source);
  const edits: Edit[] = [];
  let [lastOld, lastNext] = [-1, -1];
  for (const [oldAt, nextAt] of [...pairs, [before.length, after.length] as const]) {
    if (oldAt > lastOld + 1 || nextAt > lastNext + 1) {
      const span = between(before, lastOld, oldAt);
      const written = between(after, lastNext, nextAt);
      const text = rewritten.slice(written.start, written.end).replace(/\r\n?|\n/g, lines.endingAt(span.start));
      const edit = placeHunk(source, shown, span, text);
      if (!edit) return leave(`the rewrite changes code that was not shown; keep each ${GAP} where it stands`);
      edits.push(...edit);
    }
    [lastOld, lastNext] = [oldAt, nextAt];
  }
  return edits;
}

/** Gaps are left out on both sides, so that a model may copy or drop their marks. */
function tokensIn(text: string, { start, end }: Span): Token[] {
  return [...text.slice(start, end).matchAll(TOKEN)]
    .filter(([token]) => token !== GAP)
    .map(({ 0: token, index }) => ({
      start: start + index,
      end: start + index + token.length,
      key: defuse(token.trimEnd())
        .replace(/^'(.*)'$/, '"$1"')
        .replace("¦", "|"),
    }));
}

/** What lies between two kept tokens. Before the first and after the last, only the tokens themselves count. */
function between(tokens: Token[], from: number, to: number): Span {
  const start = tokens[from]?.end ?? tokens[0]?.start ?? 0;
  return { start, end: tokens[to]?.start ?? tokens.at(-1)?.end ?? start };
}

/** Splits a change at the gaps within it, which must still be marked in the new text. */
function placeHunk(source: string, shown: Span[], span: Span, text: string): Edit[] | undefined {
  const parts = shown
    .filter(({ start, end }) => start <= span.end && span.start <= end)
    .map(({ start, end }) => ({ start: Math.max(start, span.start), end: Math.min(end, span.end) }));
  const texts = parts.length > 1 ? text.split(GAP) : [text];
  if (texts.length !== parts.length) return undefined;
  return parts.flatMap(({ start, end }, index) => {
    const [was, now] = [source.slice(start, end), texts[index] ?? ""];
    if (was.trim() === now.trim()) return [];
    const edit = editBetween(was, now);
    return [{ start: start + edit.start, end: start + edit.end, text: edit.text }];
  });
}
