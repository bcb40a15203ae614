import type { Task } from "../core/task";
import { contains, type Span } from "../core/text";
import { estimateTokens } from "./tokens";

/** Stands for text that is not shown. */
export const GAP = "…";

/** The part of a document that a model sees. */
export interface Excerpt {
  /** With element numbers, gaps marked, and LF line ends. */
  text: string;
  /** The stretches of the document that it shows, in text order. */
  shown: Span[];
}

/** A line, or a piece of a very long one. */
const ROW = /[^\r\n]{1,200}(?:\r\n?|\n)?|\r\n?|\n/gu;
const TOKENS_FOR_A_NUMBER = 2;

/** Shows a task whole where it fits the budget, and otherwise each subject's `focus` and the lines around it. */
export function excerptOf(source: string, task: Task, focus: Span[][], budget: number): Excerpt {
  const noise = task.noise();
  const rows = rowsOf(source, task, noise);
  const kept = new Set<Span>();
  let spent = 0;
  const keep = (row: Row | undefined, limit = budget): boolean => {
    if (!row || kept.has(row)) return true;
    if (spent + row.tokens > limit) return false;
    kept.add(row);
    spent += row.tokens;
    return true;
  };
  const rowsIn = (span: Span): Row[] =>
    contains(task, span)
      ? rows.filter((row) => row.start < span.end && span.start < row.end)
      : [{ ...span, tokens: estimateTokens(source.slice(span.start, span.end)) }];

  const fitsWhole = rows.reduce((sum, row) => sum + row.tokens, 0) <= budget;
  for (const row of fitsWhole ? rows : rows.slice(0, 1)) keep(row);
  for (const [first] of focus) keep(first && rowsIn(first)[0], Infinity);
  for (let rank = 0; focus.some((spans) => rank < spans.length); rank++) {
    // No one long span may use up what the others need.
    const share = Math.max(budget / focus.length / 2, 150);
    for (const span of focus.flatMap((spans) => spans[rank] ?? [])) {
      const limit = Math.min(budget, spent + share);
      if (![...kept].some((known) => contains(known, span))) rowsIn(span).every((row) => keep(row, limit));
    }
  }
  const centres = focus.flatMap(([first]) => (first ? rows.findIndex((row) => row.end > first.start) : []));
  for (let reach = 1; reach <= CONTEXT_ROWS; reach++) {
    if (!centres.every((centre) => keep(rows[centre - reach]) && keep(rows[centre + reach]))) break;
  }
  return render(source, task, without(merged([...kept]), noise));
}

const CONTEXT_ROWS = 20;

/** Cuts a task into excerpts that fit the budget and together show all of its markup, for a review. */
export function excerptsCovering(source: string, task: Task, budget: number): Excerpt[] {
  const noise = task.noise();
  const parts: Row[] = [];
  for (const row of rowsOf(source, task, noise)) {
    const part = parts.at(-1);
    if (part && part.tokens + row.tokens <= budget)
      Object.assign(part, { end: row.end, tokens: part.tokens + row.tokens });
    else parts.push({ ...row });
  }
  return parts
    .filter((part) => task.elements.some(({ start }) => part.start <= start && start < part.end))
    .map((part) => render(source, task, without([part], noise)));
}

export function isShown({ shown }: Excerpt, offset: number): boolean {
  return shown.some(({ start, end }) => start <= offset && offset < end);
}

/** Servers read `<|im_end|>` and the like as the end of a message. The stand-in keeps every offset. */
export function defuse(text: string): string {
  return text.replaceAll("<|", "<¦");
}

export function withoutNumbers(text: string): string {
  return text.replace(/(<[\w$.:-]+) #\d+/g, "$1");
}

interface Row extends Span {
  tokens: number;
}

function rowsOf(source: string, task: Task, noise: Span[]): Row[] {
  return [...source.slice(task.start, task.end).matchAll(ROW)].map((match) => {
    const row = { start: task.start + match.index, end: task.start + match.index + match[0].length };
    const text = without([row], noise)
      .map(({ start, end }) => source.slice(start, end))
      .join(GAP);
    return { ...row, tokens: estimateTokens(text) + (text.match(/<\w/g)?.length ?? 0) * TOKENS_FOR_A_NUMBER };
  });
}

function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else result.push({ start, end });
  }
  return result;
}

function without(spans: Span[], holes: Span[]): Span[] {
  return spans.flatMap(({ start, end }) => {
    const inside = merged(holes.filter((hole) => hole.start < end && start < hole.end));
    const starts = [start, ...inside.map((hole) => hole.end)];
    return starts.map((from, at) => ({ start: from, end: inside[at]?.start ?? end })).filter((it) => it.start < it.end);
  });
}

function render(source: string, task: Task, shown: Span[]): Excerpt {
  const numbers = task.elements.map(({ start, tag }, index) => ({ at: start + 1 + tag.length, number: index + 1 }));
  let text = "";
  const markGap = (from: number, to: number): void => {
    const skipped = source.slice(from, to);
    if (skipped.trim() === "") text += skipped;
    else text += /[\r\n]/.test(skipped) ? `${/(^|\n)$/.test(text) ? "" : "\n"}${GAP}\n` : GAP;
  };

  let copied = Math.min(task.start, shown[0]?.start ?? 0);
  for (const { start, end } of shown) {
    markGap(copied, start);
    copied = start;
    for (const { at, number } of numbers.filter(({ at }) => start < at && at <= end)) {
      text += `${source.slice(copied, at)} #${number}`;
      copied = at;
    }
    text += source.slice(copied, end);
    copied = end;
  }
  markGap(copied, task.end);
  return { text: defuse(text.replace(/\r\n?/g, "\n").trimEnd()), shown };
}
