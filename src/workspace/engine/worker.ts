import { parentPort } from "node:worker_threads";
import { createBirpc } from "birpc";
import { SourceError } from "../../core/errors";
import type { HostApi, SourceProblem, WorkerApi } from "./protocol";
import { service } from "./service";

const api: WorkerApi = {
  ...service,
  repair: (job, options, ticket) =>
    service.repair(job, options, ticket === undefined ? undefined : (request) => host.ask(ticket, request)),
};

const host = createBirpc<HostApi, WorkerApi>(api, {
  post: (message: { e?: unknown }) => {
    if (message.e instanceof SourceError) message.e = { sourceProblem: message.e.message } satisfies SourceProblem;
    parentPort?.postMessage(message);
  },
  on: (listener) => parentPort?.on("message", listener),
  timeout: -1,
});
