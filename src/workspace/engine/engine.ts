import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { type BirpcReturn, createBirpc } from "birpc";
import { SourceError } from "../../core/errors";
import type { Finding } from "../../core/finding";
import type { AskModel } from "../../core/model";
import type { Fix, Refusal, Unnamed } from "../../core/proposal";
import type { Span } from "../../core/text";
import type { GateOptions, Verdict } from "../../core/verdict";
import type { Actions } from "../../repair/actions";
import type { RepairOptions } from "../../repair/repair";
import { installedPath } from "../installation";
import type { HostApi, SourceProblem, WorkerApi } from "./protocol";
import type { Job, Service } from "./service";

interface Thread {
  worker: Worker;
  api: BirpcReturn<WorkerApi, HostApi>;
  pending: number;
}

/**
 * The service, run in worker threads. They start when there is work for them, and one that dies fails only the calls
 * it held: the next call starts another. Callers bound how many calls they have under way.
 */
export class Engine {
  private readonly threads = new Set<Thread>();
  private readonly models = new Map<number, AskModel>();
  private tickets = 0;

  constructor(readonly size: number = availableParallelism()) {}

  find(job: Job): Promise<Finding[]> {
    return this.call((api) => api.find(job));
  }

  actions(job: Job, span: Span, options?: GateOptions): Promise<Actions[]> {
    return this.call((api) => api.actions(job, span, options));
  }

  async repair(job: Job, options: RepairOptions = {}, ask?: AskModel): ReturnType<Service["repair"]> {
    const ticket = this.tickets++;
    if (ask) this.models.set(ticket, ask);
    try {
      return await this.call((api) => api.repair(job, options, ask && ticket));
    } finally {
      this.models.delete(ticket);
    }
  }

  fixEach(job: Job, findings: Finding[]): Promise<(Fix | Refusal)[]> {
    return this.call((api) => api.fixEach(job, findings));
  }

  verify(job: Job, candidate: string, options?: GateOptions): Promise<Verdict> {
    return this.call((api) => api.verify(job, candidate, options));
  }

  unnamed(job: Job): Promise<Unnamed[]> {
    return this.call((api) => api.unnamed(job));
  }

  name(job: Job, finding: Finding, name: string, options?: GateOptions): Promise<Fix> {
    return this.call((api) => api.name(job, finding, name, options));
  }

  async dispose(): Promise<void> {
    await Promise.all([...this.threads].map(({ worker }) => worker.terminate()));
  }

  private async call<T>(work: (api: Thread["api"]) => Promise<T>): Promise<T> {
    const thread = this.leastBusy();
    // An idle worker must not keep the process alive.
    if (thread.pending++ === 0) thread.worker.ref();
    try {
      return await work(thread.api);
    } catch (error) {
      throw isSourceProblem(error) ? new SourceError(error.sourceProblem) : error;
    } finally {
      if (--thread.pending === 0) thread.worker.unref();
    }
  }

  private leastBusy(): Thread {
    const [idlest] = [...this.threads].sort((a, b) => a.pending - b.pending);
    return idlest && (idlest.pending === 0 || this.threads.size >= this.size) ? idlest : this.start();
  }

  private start(): Thread {
    const worker = new Worker(installedPath("dist", "worker.js"), { execArgv: [] });
    const host: HostApi = {
      ask: async (ticket, request) =>
        (await this.models.get(ticket)?.(request)) ?? { failure: { kind: "cancelled", message: "Cancelled." } },
    };
    const api = createBirpc<WorkerApi, HostApi>(host, {
      post: (message) => worker.postMessage(message),
      on: (listener) => worker.on("message", listener),
      timeout: -1,
    });
    const thread: Thread = { worker, api, pending: 0 };
    const retire = (cause: string): void => {
      if (this.threads.delete(thread)) void api.$rejectPendingCalls(({ reject }) => reject(new Error(cause)));
    };
    worker.on("error", (error) => retire(`the analysis thread stopped: ${error.message}`));
    worker.on("exit", () => retire("the analysis thread stopped"));
    this.threads.add(thread);
    return thread;
  }
}

function isSourceProblem(error: unknown): error is SourceProblem {
  return typeof error === "object" && error !== null && "sourceProblem" in error;
}
