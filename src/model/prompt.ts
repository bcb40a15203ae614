import type { Finding } from "../core/finding";
import type { ModelRequest } from "../core/model";
import type { ProjectConfig } from "../core/project";
import type { Task } from "../core/task";
import { defuse, type Excerpt, excerptOf, excerptsCovering } from "./excerpt";
import { PATTERNS, REVIEW_PATTERNS, REVIEW_REQUEST, SYSTEM_PROMPT } from "./instructions";
import { type Answer, replySchemaFor } from "./reply";
import { estimateTokens } from "./tokens";

/** One request, with what is needed to read its reply. */
export interface Prompt {
  task: Task;
  /** None in a review. */
  findings: Finding[];
  excerpt: Excerpt;
  request: ModelRequest;
}

export interface Setting {
  source: string;
  config: ProjectConfig;
}

/** Ollama's context can be 4,000 tokens, which must also hold the reply, a repair request and its reply. */
const PROMPT_TOKENS = 2900;
const REPAIR_TOKENS = 3600;
const EXCERPT_TOKENS = { least: 500, most: 1200 };
/** Small models lose track of longer lists. */
const ELEMENTS_PER_PROMPT = 5;

/** The requests that ask for a task's findings. `history` tells of an earlier try at a finding. */
export function fixPrompts(
  setting: Setting,
  task: Task,
  findings: Finding[],
  history: (finding: Finding) => string | undefined,
): Prompt[] {
  const elements = [...new Set(findings.map((finding) => finding.element))];
  const prompts: Prompt[] = [];
  while (elements.length > 0) {
    const batch = elements.splice(0, ELEMENTS_PER_PROMPT);
    prompts.push(
      fixPrompt(
        setting,
        task,
        findings.filter(({ element }) => batch.includes(element)),
        history,
      ),
    );
  }
  return prompts;
}

function fixPrompt(
  { source, config }: Setting,
  task: Task,
  findings: Finding[],
  history: (finding: Finding) => string | undefined,
): Prompt {
  const briefed = findings.map((finding) => ({ finding, number: numberOf(task, finding), ...task.brief(finding) }));
  const numbers = [...new Set(briefed.map(({ number }) => number))];
  const list = numbers.flatMap((number) => {
    const own = briefed.filter((it) => it.number === number);
    const lines = [
      ...own.map(({ finding }) => `${finding.message} [${finding.rule.replace(/^.*\//, "")}]`),
      ...own.flatMap(({ finding, notes }) => [...notes, history(finding) ?? []].flat()),
    ];
    const heading = `Element ${number} <${task.elements[number - 1]?.tag}>, line ${own[0]?.finding.line}:`;
    return [heading, ...[...new Set(lines)].map((line) => `- ${oneLine(line, 300)}`)];
  });
  const guidance = [...new Set(briefed.flatMap(({ patterns }) => patterns))].map((pattern) => PATTERNS[pattern]);
  const compose = (code: string): string =>
    paragraphs(
      guidance.join("\n"),
      factsOf(task, config),
      `${oneLine(task.subject, 100)}:\n${asData(code)}`,
      `Findings:\n${asData(list.join("\n"))}`,
      `Fix or leave ${numbers.length > 1 ? "each of elements" : "element"} ${numbers.join(", ")}.`,
    );
  const focus = briefed.map(({ finding, focus }) => (focus.length > 0 ? focus : [finding]));
  const excerpt = excerptOf(source, task, focus, roomBeside(compose("")));
  return { task, findings, excerpt, request: requestFor(compose(excerpt.text), numbers.length) };
}

/** The requests that have a model read a task for what no rule sees. */
export function reviewPrompts({ source, config }: Setting, task: Task): Prompt[] {
  const compose = (code: string): string =>
    paragraphs(
      REVIEW_PATTERNS.map((pattern) => PATTERNS[pattern]).join("\n"),
      factsOf(task, config),
      `${oneLine(task.subject, 100)}:\n${asData(code)}`,
      REVIEW_REQUEST,
    );
  // With no findings to list there is room for more code, and a fault such as an untied error needs the whole.
  return excerptsCovering(source, task, roomBeside(compose(""), Infinity)).map((excerpt) => ({
    task,
    findings: [],
    excerpt,
    request: requestFor(compose(excerpt.text), Math.min(task.elements.length, ELEMENTS_PER_PROMPT)),
  }));
}

/** Answers that did not go in, and why. */
export interface Objection {
  answers: Answer[];
  reasons: string[];
}

/** Sends refused answers back. It builds on the first request alone, so that attempts do not outgrow the context. */
export function repairRequest({ request }: Prompt, objections: Objection[]): ModelRequest {
  const lines = objections.map(({ answers, reasons }) => {
    const numbers = new Set(answers.flatMap((answer) => ("element" in answer ? answer.element : [])));
    const subject = numbers.size > 0 ? `Element ${[...numbers].join(", ")}` : "The rewrite";
    return `- ${subject}: ${oneLine(reasons.join(" "), Math.max(1200 / objections.length, 160))}`;
  });
  const complaint = `These changes were refused, and none of them was made:\n${asData(lines.join("\n"))}\nDo not send them again. Fix each element with another operation, or leave it and say why. Send operations for these only.`;
  const withEcho = (operations: Answer[]): ModelRequest => ({
    ...request,
    messages: [
      ...request.messages,
      { role: "assistant", content: defuse(JSON.stringify({ operations })) },
      { role: "user", content: complaint },
    ],
  });
  const answers = objections.flatMap((objection) => objection.answers);
  const whole = withEcho(answers);
  if (tokensOf(whole) <= REPAIR_TOKENS) return whole;
  return withEcho(answers.slice(0, 8).map((it) => ("value" in it ? { ...it, value: oneLine(it.value, 60) } : it)));
}

export function tokensOf({ messages }: ModelRequest): number {
  return messages.reduce((sum, { content }) => sum + estimateTokens(content), 0);
}

/** The number by which a model knows a finding's element; 0 when the task does not hold it. */
export function numberOf(task: Task, finding: Finding): number {
  return task.elements.findIndex(({ start }) => start === finding.element) + 1;
}

/** Text from a file or a model, made safe to stand on one line of a prompt or a report. */
export function oneLine(text: string, longest: number): string {
  const characters = [...text.replace(/[\s\p{Cc}\u202A-\u202E\u2066-\u2069]+/gu, " ").trim()];
  return characters.length > longest ? `${characters.slice(0, longest - 1).join("")}…` : characters.join("");
}

function factsOf(task: Task, { primitives = [], rules = [] }: ProjectConfig): string {
  const accessible = `These components of the project are accessible already, so add no role or keys to them: ${primitives.join(", ")}.`;
  return [
    ...task.facts().map((fact) => defuse(oneLine(fact, 400))),
    ...(primitives.length > 0 ? [accessible] : []),
    ...rules.map((rule) => `House rule: ${rule}`),
  ].join("\n");
}

/** The tag is one that the text does not hold, so nothing in the text can close it. */
function asData(text: string): string {
  const taken = new Set(text.toLowerCase().match(/data-\d+/g));
  let count = 1;
  while (taken.has(`data-${count}`)) count++;
  return `<data-${count}>\n${defuse(text)}\n</data-${count}>`;
}

function paragraphs(...texts: string[]): string {
  return texts.filter((text) => text !== "").join("\n\n");
}

function roomBeside(rest: string, most = EXCERPT_TOKENS.most): number {
  return Math.max(Math.min(PROMPT_TOKENS - tokensOf(requestFor(rest)), most), EXCERPT_TOKENS.least);
}

function requestFor(content: string, elements = 1): ModelRequest {
  return {
    messages: [
      { role: "system", content: SYSTEM_PROMPT },
      { role: "user", content },
    ],
    schema: replySchemaFor(elements),
  };
}
