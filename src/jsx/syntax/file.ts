import type { Comment, Node, Program } from "estree";
import type { Finding } from "../../core/finding";
import type { Project } from "../../core/project";
import { Lines, type Source, type Span } from "../../core/text";
import { childrenOf } from "./ast";
import { JsxElement } from "./element";
import { parseSource } from "./parse";

/** A parsed file: its tree with parents linked, and its elements. */
export class JsxFile {
  readonly path: string;
  readonly text: string;
  readonly program: Program;
  readonly comments: Comment[];
  readonly lines: Lines;
  /** In text order. */
  readonly elements: JsxElement[] = [];
  private readonly byStart = new Map<number, JsxElement>();

  /** Throws a `SourceError` when the text does not parse. */
  constructor(
    source: Source,
    readonly project: Project,
  ) {
    ({ path: this.path, text: this.text } = source);
    ({ program: this.program, comments: this.comments } = parseSource(source));
    this.lines = new Lines(source.text);
    this.link();
  }

  textOf(span: Span): string {
    return this.text.slice(span.start, span.end);
  }

  elementOf(node: Node): JsxElement | undefined {
    return node.type === "JSXElement" ? this.byStart.get(node.start) : undefined;
  }

  elementWith(finding: Finding): JsxElement | undefined {
    return this.byStart.get(finding.element);
  }

  private link(): void {
    const pending: [Node, JsxElement | undefined][] = [[this.program, undefined]];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const [node, outer] = next;
      let inner = node.type === "JSXOpeningElement" ? undefined : outer;
      if (node.type === "JSXElement") {
        inner = new JsxElement(node, this, outer);
        this.elements.push(inner);
        this.byStart.set(node.start, inner);
      }
      for (const child of childrenOf(node).reverse()) {
        child.parent = node;
        pending.push([child, inner]);
      }
    }
    this.elements.sort((a, b) => a.node.start - b.node.start);
  }
}
