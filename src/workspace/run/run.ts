import { availableParallelism } from "node:os";
import path from "node:path";
import type { AskModel } from "../../core/model";
import type { ModelPlan } from "../../repair/model-pass";
import { Engine } from "../engine/engine";
import { relativePath } from "../files/paths";
import { Cache } from "./cache";
import { FileTask, type HeldPage, type RunContext, type Step } from "./file-task";
import { inLanes } from "./lanes";
import type { RunEvent, RunOptions } from "./options";
import { renderPages } from "./render";
import type { FileResult, RunResult, SkippedFile } from "./result";
import { selectFiles } from "./select";

/** Starting a thread takes about as long as this many files do. */
const FILES_PER_THREAD = 40;
/** Each holds a linter and its trees in memory. */
const MOST_THREADS = 8;
/** Enough that a thread always has its next file waiting. */
const LANES_PER_THREAD = 6;

/**
 * Finds and fixes over many files: first all that needs no model, on every core, and then the rest, once it can be said
 * what will be sent. Throws a `ConfigError` for a wrong call; what goes wrong with one file is in that file's result.
 */
export async function runOver(paths: readonly string[], options: RunOptions): Promise<RunResult> {
  const startedAt = performance.now();
  const { config, model, repair, signal, onEvent: emit = () => undefined } = options;
  const warn = (message: string): void => emit({ type: "warning", message });
  const { files, problems } = await selectFiles(paths, config, options);
  const unlisted = problems.filter(({ failed }) => failed);
  const total = files.length + unlisted.length;
  emit({ type: "start", files: total });

  const threads = Math.min(availableParallelism(), MOST_THREADS, Math.ceil(total / FILES_PER_THREAD));
  const engine = new Engine(threads, Math.ceil(threads / 2));
  const cache =
    options.cache === undefined
      ? undefined
      : new Cache(path.resolve(config.root, options.cache), config.root, [model?.identity, repair], warn);
  const context: RunContext = { ...options, engine, cache, emit };
  const tally = new Tally(emit);
  const shouldStop = (): boolean => tally.providerGaveUp || signal?.aborted === true;
  const work = (queue: string[], lanes: number, ask?: AskModel): Promise<void> =>
    inLanes(
      queue,
      lanes,
      shouldStop,
      async (file) => tally.watch(await new FileTask(file, context).run(ask)),
      tally.add,
    );

  try {
    for (const { path: place, message, failed } of problems) {
      if (failed) tally.add(new FileTask(place, context).fail(message));
      else warn(`${relativePath(config.root, place)}: ${message}`);
    }
    await work(files, engine.size * LANES_PER_THREAD);
    if (model && tally.putOff.length > 0 && !shouldStop()) {
      emit({ type: "model-start", files: tally.putOff.length, plan: tally.plan });
      await work(tally.putOff, model.workers, model.ask);
    }
    if (tally.held.length > 0 && !signal?.aborted) (await renderPages(tally.held, paths, context)).forEach(tally.add);
  } finally {
    await Promise.all([engine.dispose(), cache?.save()]);
  }

  const reached = new Set([...tally.files, ...tally.skipped].map((file) => file.path));
  return {
    files: tally.files.sort((a, b) => (a.path < b.path ? -1 : 1)),
    skipped: tally.skipped,
    unreached: files.filter((file) => !reached.has(relativePath(config.root, file))).length,
    interrupted: signal?.aborted === true,
    seconds: (performance.now() - startedAt) / 1000,
  };
}

class Tally {
  readonly files: FileResult[] = [];
  readonly skipped: SkippedFile[] = [];
  readonly putOff: string[] = [];
  readonly held: HeldPage[] = [];
  readonly plan: ModelPlan = { components: 0, promptTokens: 0, completionTokens: 0 };
  providerGaveUp = false;

  constructor(private readonly emit: (event: RunEvent) => void) {}

  /** Sees a step as soon as it ends, where `add` has to wait for its turn. */
  watch(step: Step): Step {
    if ("failure" in step && step.failure?.kind === "fatal") this.providerGaveUp = true;
    return step;
  }

  readonly add = (step: Step): void => {
    if (step.kind === "skipped") {
      this.skipped.push(step.file);
      this.emit({ type: "skipped", file: step.file });
    } else if (step.kind === "needs-model") {
      this.putOff.push(step.path);
      for (const key of ["components", "promptTokens", "completionTokens"] as const)
        this.plan[key] += step.plan?.[key] ?? 0;
    } else if (step.kind === "needs-browser") {
      this.held.push(step.page);
    } else {
      this.files.push(step.file);
      this.emit({ type: "report", file: step.file, change: step.change });
    }
  };
}
