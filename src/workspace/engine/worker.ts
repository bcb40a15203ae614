import type { HostApi, WorkerApi } from "./protocol";
import { service } from "./service";
import { answerCalls } from "./thread";

const host = answerCalls<HostApi, WorkerApi>({
  ...service,
  repair: (job, options, ticket) =>
    service.repair(job, options, ticket === undefined ? undefined : (request) => host.ask(ticket, request)),
}) as HostApi;
