// The JSX mutator: see mutation-runner.ts for what each part is for.
import * as prettier from "prettier";
import ts from "typescript";
import { add, attributeOf, HARMS, tagIs, wordsIn } from "./mutation-jsx-harms";

const STYLES = [
  {},
  { printWidth: 60, singleQuote: true, jsxSingleQuote: true, semi: false, trailingComma: "none", arrowParens: "avoid" },
  { printWidth: 140, useTabs: true, quoteProps: "consistent", bracketSameLine: true, endOfLine: "crlf" },
];

function parse({ path, text }) {
  return ts.createSourceFile(
    path,
    text,
    ts.ScriptTarget.Latest,
    true,
    path.endsWith(".tsx") ? ts.ScriptKind.TSX : ts.ScriptKind.JSX,
  );
}

function nodesOf(source) {
  const nodes = [];
  const visit = (node) => void (nodes.push(node), ts.forEachChild(node, visit));
  ts.forEachChild(parse(source), visit);
  return nodes;
}

function nameFor(tag) {
  const lacks = (names) => !attributeOf(tag, names);
  if (tagIs(tag, /^img$/)) return lacks(/^alt$/) && 'alt="Harbour at dawn"';
  if (tagIs(tag, /^iframe$/)) return lacks(/^title$/) && 'title="Route planner"';
  if (!tagIs(tag, /./) || !lacks(/^(aria-label|aria-hidden|role$)/i)) return undefined;
  const isEmpty = ts.isJsxSelfClosingElement(tag);
  if (tagIs(tag, /^(a|button|\w*Button)$/)) {
    return wordsIn(tag) ? `aria-label="${wordsIn(tag)} for this order"` : isEmpty && 'aria-label="Share this order"';
  }
  if (tagIs(tag, /^(input|select|textarea)$/)) {
    const isLabelled = ts.findAncestor(tag, (it) => ts.isJsxElement(it) && tagIs(it.openingElement, /^label$/));
    return !isLabelled && lacks(/^id$/) && 'aria-label="Delivery address"';
  }
  if (tagIs(tag, /^(nav|form|table|section|ul|\w*(List|Menu|Dialog|Form|Table|Toolbar))$/))
    return 'aria-label="Recent orders"';
  return tagIs(tag, /^div$/) && !isEmpty && lacks(/^(on|tabIndex|aria-)/) && 'role="group" aria-label="Order details"';
}

export const jsxMutator = {
  compiles: (source) => parse(source).parseDiagnostics.length === 0,

  harms(source, random) {
    const nodes = nodesOf(source);
    const found = Object.entries(HARMS).map(([kind, harm]) => [
      kind,
      nodes.map((node) => harm(node, random)).filter(Boolean),
    ]);
    return new Map(found.filter(([, mutations]) => mutations.length > 0));
  },

  names: (source) => nodesOf(source).flatMap((node) => (nameFor(node) ? [add(node, nameFor(node))] : [])),

  reformat: ({ path, text }, random) => prettier.format(text, { filepath: path, ...random.pick(STYLES) }),
};
