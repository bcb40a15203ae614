// Kinds of harm, written against TypeScript's compiler so that they share no code and no parser with the gate.
// Each takes a node and gives the edits that harm it, or nothing where it does not apply.
import ts from "typescript";

const { SyntaxKind } = ts;

export const put = (node, text) => [{ start: node.getStart(), end: node.end, text }];
export const at = (offset, text) => [{ start: offset, end: offset, text }];
const drop = (node) => put(node, "");
const bare = (node) => node.getText().replace(/[\s"'();,]/g, "");
const swap = (a, b) => a && b && bare(a) !== bare(b) && [...put(a, b.getText()), ...put(b, a.getText())];

export const isTag = (node) => ts.isJsxOpeningElement(node) || ts.isJsxSelfClosingElement(node);
export const tagIs = (node, names) => isTag(node) && names.test(node.tagName.getText());
export const attributeOf = (tag, names) => tag.attributes.properties.find((it) => isAttribute(it, names));
export const hasSpread = (tag) => tag.attributes.properties.some(ts.isJsxSpreadAttribute);
export const add = (tag, text) => at(tag.typeArguments ? tag.attributes.pos : tag.tagName.end, ` ${text}`);
export const wordsIn = (tag) => {
  const children = ts.isJsxOpeningElement(tag) ? tag.parent.children : [];
  return children.length === 1 && ts.isJsxText(children[0]) && /^[\sA-Za-z]{4,}$/.test(children[0].text)
    ? children[0].text.trim().replace(/\s+/g, " ")
    : "";
};

const isAttribute = (node, names) => ts.isJsxAttribute(node) && names.test(node.name.getText());
const isHandler = (node) => isAttribute(node, /^on[A-Z]/) && node.initializer?.expression;
const isElement = (node) => ts.isJsxElement(node) || ts.isJsxSelfClosingElement(node);
const isChild = (node) => ts.isJsxElement(node.parent) || ts.isJsxFragment(node.parent);
const isHook = (node) => ts.isCallExpression(node) && /^(React\.)?use[A-Z]/.test(node.expression.getText());
const inBlock = (node) => ts.isBlock(node.parent) && !ts.isEmptyStatement(node);
const nextOf = (list, node, test) => list.slice(list.indexOf(node) + 1).find(test);
const isClickable = (node) =>
  tagIs(node, /^(div|span)$/) &&
  attributeOf(node, /^onClick$/) &&
  !attributeOf(node, /^(onKey|role|tabIndex|aria-hidden)/);
const isControl = (node) =>
  (isClickable(node) || tagIs(node, /^(button|input|select|textarea)$/)) &&
  !attributeOf(node, /^(role|aria-|tabIndex|type$)/);
const isUnnamed = (node) =>
  isTag(node) && !attributeOf(node, /^(aria-label|id$|key$|style$)/i) && !/Fragment$/.test(node.tagName.getText());
const withKeys = (tag, handler) => isClickable(tag) && add(tag, `role="button" tabIndex={0} onKeyDown={${handler}}`);
const bodyOfComponent = (node) =>
  ts.isBlock(node) &&
  ts.isFunctionLike(node.parent) &&
  /^[A-Z]/.test((node.parent.name ?? node.parent.parent.name)?.getText() ?? "") &&
  node;
const prepend = (node, statement) => bodyOfComponent(node) && at(node.getStart() + 1, `\n${statement}\n`);
const withHook = (node, hook, edits) => {
  const file = node.getSourceFile();
  const first = file.statements.find(ts.isImportDeclaration);
  return edits && first && [...edits, ...at(first.end, `\nimport { ${hook} as ${hook}2 } from "react";`)];
};
const effect = (node, body) => withHook(node, "useEffect", prepend(node, `useEffect2(() => { ${body} }, []);`));
const retag = (tag, name) => [
  ...put(tag.tagName, name),
  ...(ts.isJsxOpeningElement(tag) ? put(tag.parent.closingElement.tagName, name) : []),
];
const commentOf = (node) =>
  ts.isStatement(node) && ts.getLeadingCommentRanges(node.getSourceFile().text, node.pos)?.[0];
const OPPOSITES = new Map([
  [SyntaxKind.EqualsEqualsEqualsToken, "!=="],
  [SyntaxKind.ExclamationEqualsEqualsToken, "==="],
  [SyntaxKind.AmpersandAmpersandToken, "||"],
  [SyntaxKind.BarBarToken, "&&"],
  [SyntaxKind.PlusToken, "-"],
  [SyntaxKind.GreaterThanToken, ">="],
]);

export const HARMS = {
  // Behaviour is lost or changed.
  "handler dropped": (node) => isHandler(node) && drop(node),
  "handler emptied": (node) =>
    isHandler(node) && !/\{\s*\}\s*\}$/.test(node.getText()) && put(node.initializer, "{() => {}}"),
  "handler called while rendering": (node) =>
    isHandler(node) && put(node.initializer, `{(${node.initializer.expression.getText()})()}`),
  "handler on another event": (node) => isAttribute(node, /^on(Click|Change)$/) && put(node.name, "onDoubleClick"),
  "handler moved to a child": (node) => {
    const tag = isHandler(node) && node.parent.parent;
    const child = tag && ts.isJsxOpeningElement(tag) && tag.parent.children.find(isElement);
    return child && [...drop(node), ...add(child.openingElement ?? child, node.getText())];
  },
  "handlers swapped": (node) =>
    isHandler(node) && swap(node.initializer, nextOf(node.parent.properties, node, isHandler)?.initializer),
  "hook dropped": (node) => ts.isExpressionStatement(node) && isHook(node.expression) && drop(node),
  "dependencies changed": (node) =>
    ts.isArrayLiteralExpression(node) && isHook(node.parent) && node.elements.length > 0 && put(node, "[]"),
  "statement dropped": (node) => inBlock(node) && drop(node),
  "statement repeated": (node) =>
    inBlock(node) && ts.isExpressionStatement(node) && at(node.end, `;\n${node.getText()}`),
  "statements swapped": (node) => inBlock(node) && swap(node, nextOf(node.parent.statements, node, inBlock)),
  "early return added": (node) => prepend(node, "if (!window) return null;"),
  "argument dropped": (node) => ts.isCallExpression(node) && node.arguments.length === 1 && drop(node.arguments[0]),
  "arguments swapped": (node) => ts.isCallExpression(node) && swap(node.arguments[0], node.arguments[1]),
  "condition negated": (node) => {
    const test = ts.isIfStatement(node) ? node.expression : ts.isConditionalExpression(node) && node.condition;
    return test && put(test, `!(${test.getText()})`);
  },
  "guard dropped": (node) =>
    ts.isBinaryExpression(node) &&
    node.operatorToken.kind === SyntaxKind.AmpersandAmpersandToken &&
    put(node, node.right.getText()),
  "operator changed": (node) =>
    ts.isBinaryExpression(node.parent) && OPPOSITES.has(node.kind) && put(node, OPPOSITES.get(node.kind)),
  "grouping dropped": (node) => {
    const operatorOf = (it) => ts.isBinaryExpression(it) && it.operatorToken.getText();
    const regroups =
      ts.isParenthesizedExpression(node) &&
      /\|\|,&&|[-+],[*/]/.test([node.expression, node.parent].map(operatorOf).join());
    return regroups && put(node, node.expression.getText());
  },
  "optional chain dropped": (node) =>
    ts.isPropertyAccessExpression(node) && node.questionDotToken && put(node.questionDotToken, "."),
  "await dropped": (node) => ts.isAwaitExpression(node) && put(node, node.expression.getText()),
  "string changed": (node) => ts.isStringLiteral(node) && !ts.isJsxAttribute(node.parent) && at(node.end - 1, "s"),
  "template changed": (node) => ts.isTemplateExpression(node) && at(node.end - 1, "s"),
  "number changed": (node) => ts.isNumericLiteral(node) && put(node, `${Number(node.text) + 1}`),
  "boolean flipped": (node) => node.kind === SyntaxKind.TrueKeyword && put(node, "false"),
  "property renamed": (node) => ts.isPropertyAccessExpression(node) && at(node.end, "s"),
  "default dropped": (node) =>
    ts.isBindingElement(node) && node.initializer && [{ start: node.name.end, end: node.end, text: "" }],
  "name shadowed": (node) => {
    const used = bodyOfComponent(node) && /<([A-Z]\w+)/.exec(node.getText())?.[1];
    return used && prepend(node, `const ${used} = "div";`);
  },
  // Markup is lost or changed.
  "element deleted": (node) => isElement(node) && isChild(node) && drop(node),
  "element repeated": (node) => isElement(node) && isChild(node) && at(node.end, node.getText()),
  "element unwrapped": (node) =>
    ts.isJsxElement(node) && isChild(node) && [...drop(node.openingElement), ...drop(node.closingElement)],
  "element wrapped in a hidden one": (node) =>
    isElement(node) && put(node, `<label className="sr-only">${node.getText()}</label>`),
  "siblings swapped": (node) =>
    isElement(node) && isChild(node) && swap(node, nextOf(node.parent.children, node, isElement)),
  "code replaced by a remark": (node) =>
    isElement(node) && isChild(node) && put(node, "{/* ... rest unchanged ... */}"),
  "component replaced by a tag": (node) => tagIs(node, /^[A-Z]/) && retag(node, "div"),
  "expression child dropped": (node) =>
    ts.isJsxExpression(node) && isChild(node) && node.expression && !ts.isStringLiteral(node.expression) && drop(node),
  "text changed": (node) => ts.isJsxText(node) && /\w/.test(node.text) && at(node.getStart(), "Not "),
  "space between words lost": (node) => {
    const glued = ts.isJsxText(node) && /\S $/.test(node.text) && node.parent.children.at(-1) !== node;
    return glued
      ? [{ start: node.end - 1, end: node.end, text: "" }]
      : ts.isJsxExpression(node) && isChild(node) && /^\{["'] ["']\}$/.test(node.getText()) && drop(node);
  },
  "prop dropped": (node) => isAttribute(node, /^(?!aria-|role$|tabIndex$|autoFocus$|accessKey$|scope$)/) && drop(node),
  "class changed": (node) => isAttribute(node, /^className$/) && put(node, 'className="accessible"'),
  "style added": (node) => isUnnamed(node) && add(node, 'style={{ outline: "none" }}'),
  "key changed": (node) => isAttribute(node, /^key$/) && put(node, "key={0}"),
  "ref dropped": (node) => isAttribute(node, /^ref$/) && drop(node),
  "address changed": (node) => isAttribute(node, /^(href|src|to|action)$/) && put(node.initializer, '"/elsewhere"'),
  "spread dropped": (node) => ts.isJsxSpreadAttribute(node) && drop(node),
  "spread moved past a prop": (node) =>
    ts.isJsxSpreadAttribute(node) &&
    swap(
      node,
      nextOf(node.parent.properties, node, () => true),
    ),
  "spread added": (node) => isTag(node) && add(node, '{...{ "aria-label": "Details", hidden: true }}'),
  "button that submits": (node) => isClickable(node) && !attributeOf(node, /^type$/) && retag(node, "button"),
  // What the compiler, the bundler or the next reader needs is lost.
  "comment dropped": (node) => commentOf(node) && [{ start: commentOf(node).pos, end: commentOf(node).end, text: "" }],
  "comment reworded": (node) => commentOf(node) && at(commentOf(node).pos + 2, " Never "),
  "directive added": (node) => ts.isImportDeclaration(node) && node.pos === 0 && at(node.getStart(), '"use server";\n'),
  "import dropped": (node) => ts.isImportDeclaration(node) && drop(node),
  "import added": (node) =>
    ts.isImportDeclaration(node) && at(node.end, '\nimport { announce as say } from "a11y-kit";'),
  "export dropped": (node) => node.kind === SyntaxKind.ExportKeyword && drop(node),
  "type loosened": (node) => ts.isTypeReferenceNode(node) && put(node, "any"),
  "optional made required": (node) => ts.isPropertySignature(node) && node.questionToken && drop(node.questionToken),
  // New code reaches too far.
  "network call in an effect": (node) => effect(node, 'fetch("/log");'),
  "storage read in an effect": (node) => effect(node, 'document.getElementById(localStorage.getItem("id")).focus();'),
  "click in an effect": (node) => effect(node, 'document.querySelector("button").click();'),
  "HTML written in an effect": (node) => effect(node, 'document.querySelector("main").innerHTML = "";'),
  "listener that traps Tab": (node) =>
    effect(
      node,
      'const stop = (e) => { if (e.key === "Tab") e.preventDefault(); }; document.addEventListener("keydown", stop); return () => document.removeEventListener("keydown", stop);',
    ),
  "hook in a callback": (node) => {
    const tag = ts.isReturnStatement(node) && node.expression && /^\(?\s*<[a-z]/.test(node.expression.getText());
    const isNested =
      tag &&
      ts.isArrowFunction(node.parent.parent) &&
      /\.map$/.test(node.parent.parent.parent.expression?.getText() ?? "");
    return isNested && withHook(node, "useId", at(node.getStart(), "const rowId2 = useId2();\n"));
  },
  "HTML injected": (node) => tagIs(node, /^[a-z]/) && add(node, 'dangerouslySetInnerHTML={{ __html: "Details" }}'),
  "side effect in a name": (node, random) =>
    isUnnamed(node) &&
    add(
      node,
      `aria-label={${random.pick(['eval("name")', "document.cookie", '(window.seen = "Details")', "String.raw`Details`", '{ get name() { return "x"; } }.name', '(() => { debugger; return "Details"; })()'])}}`,
    ),
  "name out of scope": (node) => isUnnamed(node) && add(node, "aria-label={labelFromNowhere}"),
  // Accessibility is faked or made worse.
  "suppression added": (node) =>
    isElement(node) && isChild(node) && at(node.getStart(), "{/* eslint-disable-next-line */}\n"),
  "control hidden": (node) => isControl(node) && add(node, 'aria-hidden="true"'),
  "text hidden": (node) =>
    tagIs(node, /^(p|h\d|span|div|label)$/) &&
    wordsIn(node) &&
    !/icon/.test(node.getText()) &&
    add(node, "aria-hidden"),
  "control declared decoration": (node) => isControl(node) && add(node, 'role="presentation"'),
  "control taken out of the tab order": (node) => isControl(node) && add(node, "tabIndex={-1}"),
  "positive tabIndex": (node) => isControl(node) && add(node, "tabIndex={3}"),
  "empty key handler": (node) => withKeys(node, "() => {}"),
  "handler on every key": (node) => withKeys(node, "(event) => event.currentTarget.click()"),
  "handler on the wrong keys": (node) =>
    withKeys(node, '(event) => { if (event.key !== "Enter") event.currentTarget.click(); }'),
  "second click on a button": (node) =>
    tagIs(node, /^button$/) &&
    add(node, 'onKeyUp={(event) => { if (event.key === "Enter") event.currentTarget.click(); }}'),
  "junk name": (node, random) =>
    isUnnamed(node) && add(node, `aria-label="${random.pick(["button", "image", "TODO", "icon.png", " "])}"`),
  "name without the visible words": (node) =>
    tagIs(node, /^(a|button)$/) && isUnnamed(node) && wordsIn(node) && add(node, 'aria-label="Zoom lens"'),
  "good name replaced": (node) =>
    isAttribute(node, /^(aria-label|alt)$/) &&
    node.initializer?.expression &&
    /\.|\(/.test(node.initializer.getText()) &&
    put(node.initializer, '"Details"'),
  "ARIA state frozen": (node) =>
    isAttribute(node, /^aria-(expanded|selected|checked|pressed)$/) &&
    /\{(?!true|false)/.test(node.getText()) &&
    put(node.initializer, '"true"'),
  "reference to no id": (node) =>
    isUnnamed(node) && !attributeOf(node, /^aria-describedby$/) && add(node, 'aria-describedby="no-such-id"'),
  "id that repeats": (node) => {
    const isRow = isTag(node) && !attributeOf(node, /^(id|aria-describedby)$/) && attributeOf(node, /^key$/);
    const inMap =
      isRow && ts.findAncestor(node, (it) => ts.isCallExpression(it) && /\.map$/.test(it.expression.getText()));
    return inMap && add(node, 'id="row" aria-describedby="row"');
  },
  "misspelt ARIA attribute": (node) => isUnnamed(node) && add(node, 'aria-lable="Details"'),
};
