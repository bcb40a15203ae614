import type { ModelReply, ModelRequest } from "../../core/model";
import type { RepairOptions } from "../../repair/repair";
import type { Job, Service } from "./service";

/** What a worker offers. A function cannot cross threads, so a model is named by a ticket. */
export type WorkerApi = Omit<Service, "repair"> & {
  repair(job: Job, options: RepairOptions, ticket?: number): ReturnType<Service["repair"]>;
};

/** What the owning thread offers. Requests are sent from there, so that workers share one cool-down and hold no key. */
export interface HostApi {
  ask(ticket: number, request: ModelRequest): Promise<ModelReply>;
}
