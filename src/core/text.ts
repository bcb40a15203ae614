/** A stretch of text, in UTF-16 offsets. A byte order mark, where the text has one, is at offset 0. */
export interface Span {
  start: number;
  end: number;
}

/** One document's text. The path is absolute where the document is on disk; its extension picks the language. */
export interface Source {
  path: string;
  text: string;
}

/** Both count from 1. A byte order mark takes no column. */
export interface Position {
  line: number;
  column: number;
}

export const BYTE_ORDER_MARK = "\uFEFF";

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function touches(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end;
}

/** Converts between offsets and positions. Lines end where editors end them: at CRLF, LF or CR. */
export class Lines {
  private readonly starts: number[];

  constructor(private readonly text: string) {
    this.starts = [text.startsWith(BYTE_ORDER_MARK) ? 1 : 0];
    for (const ending of text.matchAll(/\r\n?|\n/g)) this.starts.push(ending.index + ending[0].length);
  }

  positionAt(offset: number): Position {
    let low = 0;
    let high = this.starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.startOf(middle + 1) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: Math.max(offset - this.startOf(low + 1), 0) + 1 };
  }

  lineAt(offset: number): number {
    return this.positionAt(offset).line;
  }

  startOf(line: number): number {
    return this.starts[line - 1] ?? this.text.length;
  }

  /** The white space that opens the line holding this offset. */
  indentAt(offset: number): string {
    const line = this.lineAt(offset);
    return /^[ \t]*/.exec(this.text.slice(this.startOf(line), this.startOf(line + 1)))?.[0] ?? "";
  }

  /** How the line holding this offset ends, so that a new line fits in even where a file mixes endings. */
  endingAt(offset: number): string {
    const next = this.starts[this.lineAt(offset)] ?? this.starts.at(-1) ?? 0;
    return /\r\n?$|\n$/.exec(this.text.slice(Math.max(next - 2, 0), next))?.[0] ?? "\n";
  }
}
