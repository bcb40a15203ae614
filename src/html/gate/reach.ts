import type {
  CallExpression,
  Identifier,
  MemberExpression,
  Node,
  OptionalCallExpression,
  Statement,
} from "@babel/types";

/** What the original page's code offers to new code. */
export interface PageCode {
  /** Whether one of its handlers has this very statement. */
  has(statement: Node): boolean;
  functions: Set<string>;
  /** Every name that it uses. */
  words: Set<string>;
}

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Syntax that only combines other things. There are no open-ended loops, no `new` and no imports. */
const PLAIN_SYNTAX = words(`ExpressionStatement IfStatement SwitchStatement BreakStatement
  ReturnStatement EmptyStatement VariableDeclaration LogicalExpression
  BinaryExpression ConditionalExpression SequenceExpression ArrayExpression SpreadElement ThisExpression StringLiteral
  NumericLiteral BooleanLiteral NullLiteral TemplateLiteral TemplateElement`);
const GLOBALS = words("document event undefined Array Math String");
const READABLE = words(`key code keyCode which shiftKey ctrlKey altKey metaKey target currentTarget activeElement body
  parentElement parentNode children firstElementChild lastElementChild nextElementSibling previousElementSibling
  length id hidden disabled open tabIndex offsetParent classList style display textContent`);
const QUERIES = words(`getElementById querySelector querySelectorAll closest matches contains getAttribute hasAttribute
  includes indexOf at from min max trim toLowerCase toString`);
const ITERATORS = words("forEach filter find findIndex some every");
const EFFECTS = words("focus blur click preventDefault stopPropagation showModal close toggle add remove");
const SETTABLE = words("tabIndex hidden open display");
const INPUT_EVENTS = words("keydown keyup keypress click");
/** A script's own names are global, so one of these would replace what the page or an auditor relies on. */
const RESERVED =
  /^([A-Z]|axe$|on[a-z]+$|(get|set|clear|request|cancel|post|match|queue)(Computed|Timeout|Interval|Selection|Animation|Idle|Message|Media|Micro)|(window|document|location|name|top|self|parent|frames|event|eval|fetch|open|close|focus|blur|navigator|console|performance|parse(Int|Float)|is(NaN|Finite)|\w*codeURI\w*)$)/;

class Objection extends Error {}

export function childrenOf(node: Node): Node[] {
  return Object.values(node)
    .flat()
    .filter((value): value is Node => typeof (value as Partial<Node> | null)?.type === "string");
}

/**
 * Why new code is more than key handling, or undefined when it is not. It may look up the page's elements and listen
 * for keys and clicks. Only in answer to those may it move focus, change state or call what the page already calls.
 */
export function objectionTo(statements: Statement[], page: PageCode, kind: "script" | "handler"): string | undefined {
  const scopes = [declaredBy(statements)];
  const kindOf = (name: string): string | undefined => scopes.findLast((scope) => scope.has(name))?.get(name);
  let isUseful = false;

  function refuse(why: string): never {
    throw new Objection(why);
  }

  function act(what: string, isAnswering: boolean): void {
    if (!isAnswering) refuse(`uses ${what} before any key is pressed`);
    isUseful ||= !/^(preventDefault|stopPropagation)$/.test(what);
  }

  function visitWithin(declaring: Node[], nodes: Node[], isAnswering: boolean): void {
    scopes.push(declaredBy(declaring));
    for (const node of nodes) visit(node, isAnswering);
    scopes.pop();
  }

  function visit(node: Node, isAnswering: boolean): void {
    if (node.type === "ExpressionStatement" && isAnswering && page.has(node)) return act("the page's code", true);
    switch (node.type) {
      case "Identifier":
        if (kindOf(node.name) !== "variable" && !GLOBALS.has(node.name)) refuse(`uses ${node.name}`);
        return;
      case "FunctionDeclaration":
        // Calling it is an act, so its body runs only in answer to a key.
        return visitFunction(node, true);
      case "VariableDeclarator":
        if (node.id.type !== "Identifier") refuse("takes a value apart");
        // A `var` in a block would replace the outer one of that name, which may be taken for a function.
        if (scopes.slice(0, -1).some((scope) => scope.get((node.id as Identifier).name) === "function")) {
          refuse(`declares ${node.id.name} twice`);
        }
        if (node.init) (isFunction(node.init) ? visitFunction : visit)(node.init, isFunction(node.init) || isAnswering);
        return;
      case "ForOfStatement":
        if (node.left.type !== "VariableDeclaration") refuse("assigns in a loop's head");
        return visitWithin([node.left], childrenOf(node), isAnswering);
      case "BlockStatement":
        return visitWithin(node.body, node.body, isAnswering);
      case "SwitchCase":
        return visitWithin(node.consequent, childrenOf(node), isAnswering);
      case "UnaryExpression":
        if (node.operator === "delete") refuse("uses delete");
        return visit(node.argument, isAnswering);
      case "MemberExpression":
      case "OptionalMemberExpression":
        if (node.computed) visit(node.property, isAnswering);
        else if (!READABLE.has(propertyOf(node))) refuse(`uses .${propertyOf(node)}`);
        return visit(node.object, isAnswering);
      case "AssignmentExpression":
        visitTarget(node.left, isAnswering);
        return visit(node.right, isAnswering);
      case "UpdateExpression":
        return visitTarget(node.argument, isAnswering);
      case "CallExpression":
      case "OptionalCallExpression":
        return visitCall(node, isAnswering);
      default:
        if (!PLAIN_SYNTAX.has(node.type)) refuse(`uses syntax that key handling does not need (${node.type})`);
        for (const child of childrenOf(node)) visit(child, isAnswering);
    }
  }

  function visitTarget(target: Node, isAnswering: boolean): void {
    if (target.type === "Identifier") {
      return kindOf(target.name) === "variable" ? undefined : refuse(`assigns to ${target.name}`);
    }
    if (target.type !== "MemberExpression" || !SETTABLE.has(propertyOf(target))) refuse("assigns to a property");
    act(`.${propertyOf(target)}`, isAnswering);
    visit(target.object, isAnswering);
  }

  /** A function that is written out, or named. No other value may be called, since it could be anything. */
  function visitFunction(node: Node | undefined, isAnswering: boolean): void {
    if (node?.type === "Identifier" && kindOf(node.name) !== "variable") {
      if (!kindOf(node.name) && !page.functions.has(node.name)) refuse(`calls ${node.name}`);
      return act(node.name, isAnswering);
    }
    if (!node || !isFunction(node)) refuse("calls a value that may be anything");
    if (node.params.some(({ type }) => type !== "Identifier")) refuse("takes a parameter apart");
    visitWithin(node.params, [node.body], isAnswering);
  }

  function visitCall(
    { callee, arguments: given }: CallExpression | OptionalCallExpression,
    isAnswering: boolean,
  ): void {
    const [first, second] = given;
    const text = first?.type === "StringLiteral" ? first.value : "";
    let values: Node[] = given;
    if (callee.type === "MemberExpression" || callee.type === "OptionalMemberExpression") {
      const method = propertyOf(callee);
      visit(callee.object, isAnswering);
      if (method === "addEventListener") {
        if (!INPUT_EVENTS.has(text) && text !== "DOMContentLoaded") refuse("listens for more than keys and clicks");
        visitFunction(second, INPUT_EVENTS.has(text));
        values = given.slice(2);
      } else if (ITERATORS.has(method)) {
        visitFunction(first, isAnswering);
        values = given.slice(1);
      } else if (/^(set|remove|toggle)Attribute$/.test(method)) {
        if (!/^(aria-[a-z]+|tabindex|hidden|inert)$/.test(text)) refuse("sets an attribute that is not a state");
        act(method, isAnswering);
      } else if (EFFECTS.has(method)) {
        const isOnClasses = callee.object.type === "MemberExpression" && propertyOf(callee.object) === "classList";
        if (/^(add|remove)$/.test(method) && !isOnClasses) refuse(`uses .${method}`);
        act(method, isAnswering);
      } else if (!QUERIES.has(method) || (method === "from" && second)) refuse(`uses .${method}`);
    } else if (!(callee.type === "Identifier" && callee.name === "String" && !kindOf("String"))) {
      visitFunction(callee, isAnswering);
    }
    for (const value of values) visit(value, isAnswering);
  }

  try {
    const globals = kind === "script" ? globalsIn(statements) : [];
    const taken = globals.find((name) => page.words.has(name) || RESERVED.test(name));
    if (taken) refuse(`declares ${taken}, a name that is in use`);
    for (const statement of statements) visit(statement, kind === "handler");
    return isUseful ? undefined : "does nothing for a keyboard";
  } catch (error) {
    if (error instanceof Objection) return error.message;
    if (error instanceof RangeError) return "is nested too deeply";
    throw error;
  }
}

type FunctionNode = Extract<Node, { type: "FunctionDeclaration" | "FunctionExpression" | "ArrowFunctionExpression" }>;

function isFunction(node: Node): node is FunctionNode {
  return /^(Function(Declaration|Expression)|ArrowFunctionExpression)$/.test(node.type);
}

function propertyOf({ property, computed }: Pick<MemberExpression, "property" | "computed">): string {
  return !computed && property.type === "Identifier" ? property.name : "[…]";
}

type Scope = Map<string, "variable" | "function">;

/** The names that these statements declare for one another. A `var` is held to its block, which only refuses more. */
function declaredBy(nodes: Node[]): Scope {
  const scope: Scope = new Map();
  for (const node of nodes.flatMap((it): Node[] => (it.type === "VariableDeclaration" ? it.declarations : [it]))) {
    if (node.type === "Identifier") scope.set(node.name, "variable");
    if ((node.type !== "FunctionDeclaration" && node.type !== "VariableDeclarator") || node.id?.type !== "Identifier") {
      continue;
    }
    const isCallable = node.type === "FunctionDeclaration" || (!!node.init && isFunction(node.init));
    scope.set(node.id.name, isCallable && !scope.has(node.id.name) ? "function" : "variable");
  }
  return scope;
}

/** The names declared outside any function. */
function globalsIn(nodes: Node[]): string[] {
  return nodes.flatMap((node) => {
    const isNamed = node.type === "FunctionDeclaration" || node.type === "VariableDeclarator";
    if (isNamed) return node.id?.type === "Identifier" ? [node.id.name] : [];
    return isFunction(node) ? [] : globalsIn(childrenOf(node));
  });
}
