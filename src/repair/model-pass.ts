import { offsetAfter } from "../core/edit";
import { messageOf } from "../core/errors";
import type { Finding } from "../core/finding";
import type { Document } from "../core/language";
import type { AskModel, ModelCall, ModelFailure, ModelReply, ModelRequest } from "../core/model";
import type { ProjectConfig } from "../core/project";
import { type Fix, isRefusal } from "../core/proposal";
import type { Task } from "../core/task";
import { contains, type Span, touches } from "../core/text";
import { fixPrompts, numberOf, oneLine, type Prompt, repairRequest, reviewPrompts, tokensOf } from "../model/prompt";
import { type Answer, parseReply } from "../model/reply";
import type { Draft } from "./draft";
import { type Attempt, tryAnswers } from "./model-answers";

export interface ModelOptions {
  /** How often a rejected fix goes back with the gate's reasons. Default 1. */
  repairAttempts?: number;
  /** Passes to clear what the linter still finds. Default 2. */
  lintRounds?: number;
  /** Also read components that lint clean. */
  deep?: boolean;
  /** Limits the work to findings that touch this span of the original and, under `deep`, to its component. */
  only?: Span;
}

export interface ModelWork {
  calls: ModelCall[];
  lintRounds: number;
  repairAttempts: number;
  /** Repair passes that ended in an accepted fix. */
  repairsRecovered: number;
  /** What cut the work short. Fixes accepted before it stand. */
  failure?: ModelFailure;
}

/** What the first round would send, for telling the user before anything leaves the machine. */
export interface ModelPlan {
  components: number;
  promptTokens: number;
  completionTokens: number;
}

export const NO_MODEL_WORK: ModelWork = { calls: [], lintRounds: 0, repairAttempts: 0, repairsRecovered: 0 };

/** An operation or two. */
const REPLY_TOKENS_PER_FINDING = 40;

/** Has a model work on what is left of a draft: ask, gate, send back what was refused, lint, and go round. */
export class ModelPass {
  private readonly work: ModelWork = { ...NO_MODEL_WORK, calls: [] };
  /** Original findings that another round cannot help: the model left them, or has had its tries. */
  private readonly closed = new Set<Finding | undefined>();
  /** What the next round is told about an original finding. */
  private readonly history = new Map<Finding | undefined, string>();

  constructor(
    private readonly draft: Draft,
    private readonly reopen: (text: string) => Document,
    private readonly config: ProjectConfig,
    private readonly options: ModelOptions,
  ) {}

  plan(): ModelPlan {
    const prompts = [...this.fixPrompts(), ...this.reviewPrompts()];
    return {
      components: new Set(prompts.map(({ task }) => task.start)).size,
      promptTokens: prompts.reduce((sum, { request }) => sum + tokensOf(request), 0),
      completionTokens: prompts.reduce(
        (sum, { findings }) => sum + (findings.length || 1) * REPLY_TOKENS_PER_FINDING,
        0,
      ),
    };
  }

  async run(ask: AskModel): Promise<ModelWork> {
    const rounds = Math.max(this.options.lintRounds ?? 2, 1);
    while (this.work.lintRounds < rounds && !this.isStopped) {
      const prompts = this.fixPrompts();
      if (prompts.length === 0) break;
      this.work.lintRounds++;
      await this.round(ask, prompts);
    }
    // The review comes last, so that it reads the code with its findings fixed.
    if (!this.isStopped) await this.round(ask, this.reviewPrompts());
    return this.work;
  }

  private get isStopped(): boolean {
    return this.work.failure !== undefined && this.work.failure.kind !== "failed";
  }

  private fixPrompts(): Prompt[] {
    const { draft } = this;
    const open = draft.remaining().filter((finding) => !this.closed.has(draft.originOf(finding)));
    if (open.length === 0) return [];

    const tasks = draft.current.tasks().toSorted((a, b) => a.start - b.start || b.end - a.end);
    const owners = new Map(tasks.flatMap((task) => task.elements.map(({ start }) => [start, task] as const)));
    const setting = { source: draft.current.source.text, config: this.config };
    return tasks.flatMap((task) => {
      const findings = open.filter(({ element }) => owners.get(element) === task);
      return fixPrompts(setting, task, findings, (finding) => this.history.get(draft.originOf(finding)));
    });
  }

  private reviewPrompts(): Prompt[] {
    const { deep, only } = this.options;
    if (!deep) return [];
    const { current, fixes } = this.draft;
    const moved = offsetAfter(fixes.flatMap((fix) => fix.edits));
    const tasks = tasksAt(current, only && { start: moved(only.start), end: moved(only.end) });
    return tasks.flatMap((task) => reviewPrompts({ source: current.source.text, config: this.config }, task));
  }

  /** Every prompt of a round is about the same text, so its fixes go in together at the end. */
  private async round(ask: AskModel, prompts: Prompt[]): Promise<void> {
    const passed: Fix[] = [];
    for (const prompt of prompts) {
      if (this.isStopped) this.close(prompt.findings, `the model was not asked: ${this.work.failure?.message}`);
      else passed.push(...(await this.converse(ask, prompt)));
    }
    await this.draft.accept(passed);
  }

  /** One prompt and its repair passes. Returns the fixes that passed the gate. */
  private async converse(ask: AskModel, prompt: Prompt): Promise<Fix[]> {
    const { draft } = this;
    const bench = { document: draft.current, reopen: this.reopen, gate: { ...draft.gate, provenOnly: false } };
    const passed: Fix[] = [];
    const left = new Map<Finding, string>();
    let asked = prompt.findings;
    let failed: Attempt[] = [];
    const rejections: Fix[] = [];

    for (let pass = 0; pass === 0 || (failed.length > 0 && pass <= (this.options.repairAttempts ?? 1)); pass++) {
      const kind = pass > 0 ? "repair" : asked.length > 0 ? "fix" : "review";
      const answers = await this.send(ask, kind, pass > 0 ? repairRequest(prompt, failed) : prompt.request);
      if (!Array.isArray(answers)) {
        if (pass === 0) this.close(asked, `the model gave no fix: ${answers.message}`);
        break;
      }
      const attempts = await tryAnswers(bench, prompt, asked, answers);
      const fixes = attempts.flatMap((attempt) => (attempt.result === "passed" ? attempt.fix : []));
      passed.push(...fixes);
      if (pass > 0 && fixes.length > 0) this.work.repairsRecovered++;
      if (pass > 0 && fixes.length > 0 && asked.length === 0) rejections.length = 0;
      rejections.push(...attempts.flatMap((attempt) => (attempt.result === "rejected" ? attempt.fix : [])));

      const unfixed = asked.filter((finding) => !fixes.some((fix) => fix.findings.includes(finding)));
      for (const finding of unfixed) {
        const reason = reasonToLeave(prompt.task, finding, answers);
        if (reason !== undefined) left.set(finding, reason);
        else
          this.noteFailure(
            finding,
            attempts.find((it) => it.findings.includes(finding)),
            pass,
          );
      }
      failed = attempts.filter(
        ({ result, findings }) =>
          (result === "rejected" || result === "refused") &&
          (prompt.findings.length === 0 || findings.some((finding) => unfixed.includes(finding) && !left.has(finding))),
      );
      asked = unfixed.filter((finding) => failed.some(({ findings }) => findings.includes(finding)));
    }

    const cleared = new Set(passed.flatMap((fix) => fix.findings));
    const isRecovered = ({ findings }: Fix): boolean => findings.length > 0 && findings.every((it) => cleared.has(it));
    await draft.accept(rejections.filter((fix) => !isRecovered(fix)));
    for (const [finding, reason] of left) this.close([finding], `the model left it: ${reason}`);

    const heldBack = passed.filter((fix) => draft.gate.provenOnly && fix.verdict === "review");
    for (const { findings } of heldBack)
      this.close(findings, "its fix needs review, and only proven fixes were asked for");
    return passed.filter((fix) => !heldBack.includes(fix));
  }

  /** What the gate or the language refused goes to a repair pass; what the linter still finds goes to the next round. */
  private noteFailure(finding: Finding, attempt: Attempt | undefined, pass: number): void {
    const origin = this.draft.originOf(finding);
    if (attempt?.result === "rejected" || attempt?.result === "refused") {
      this.close([finding], `the model's fix could not be made: ${oneLine(attempt.reasons.join(" "), 400)}`);
    } else if (attempt) {
      this.closed.delete(origin);
      this.history.set(origin, `This was tried and did not clear it: ${JSON.stringify(attempt.answers)}`);
      this.draft.explain(finding, "the model's change did not clear it, and was not made");
    } else if (pass === 0) {
      this.history.set(origin, "An earlier reply skipped it.");
      this.draft.explain(finding, "the model neither fixed it nor said why");
    }
  }

  private close(findings: Finding[], reason: string): void {
    for (const finding of findings) {
      this.closed.add(this.draft.originOf(finding));
      this.draft.explain(finding, reason);
    }
  }

  private async send(ask: AskModel, kind: ModelCall["kind"], request: ModelRequest): Promise<Answer[] | ModelFailure> {
    if (kind === "repair") this.work.repairAttempts++;
    let reply: ModelReply;
    try {
      reply = await ask(request);
    } catch (error) {
      reply = { failure: { kind: "failed", message: messageOf(error) } };
    }
    if (reply.usage) this.work.calls.push({ kind, round: Math.max(this.work.lintRounds, 1), ...reply.usage });
    if ("failure" in reply) return this.fail(reply.failure);

    const answers = parseReply(reply.text);
    if (!isRefusal(answers)) return answers;
    return this.fail({
      kind: "failed",
      message: `The model's reply ${answers.reason}. Try again, or use another model.`,
    });
  }

  /** The first failure is the one reported, unless a later one ends the run. */
  private fail(failure: ModelFailure): ModelFailure {
    if (!this.work.failure || failure.kind !== "failed") this.work.failure = failure;
    return failure;
  }
}

/** The innermost task that holds a span, or else the outermost ones that it touches. With no span, all outermost ones. */
export function tasksAt(document: Document, span?: Span): Task[] {
  const tasks = document.tasks().filter((task) => !span || touches(task, span));
  const [holder] = tasks.filter((task) => span && contains(task, span)).sort((a, b) => b.start - a.start);
  return holder ? [holder] : tasks.filter((task) => !tasks.some((other) => other !== task && contains(other, task)));
}

function reasonToLeave(task: Task, finding: Finding, answers: Answer[]): string | undefined {
  const answer = answers.find((it) => it.op === "leave" && it.element === numberOf(task, finding));
  return answer?.op === "leave" ? oneLine(answer.value, 400) || "it gave no reason" : undefined;
}
