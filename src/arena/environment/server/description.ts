// What the server says about itself.
import { z } from "zod";
import { version } from "../../../../package.json";
import { Action, Observation, ResetRequest, Result, State } from "../schemas";
import { TASK_IDS } from "../tasks";
import { StepRequest } from "./callers";

export const METADATA = {
  name: "a11y-fixer",
  description: "Fix the accessibility faults of HTML pages. A real browser grades each step, and cheating earns 0.",
  version,
  tasks: TASK_IDS,
};

const schemaOf = (type: z.ZodType): object => z.toJSONSchema(type, { io: "input" });
const json = (type: z.ZodType): object => ({ content: { "application/json": { schema: schemaOf(type) } } });
const answers = (description: string, type?: z.ZodType): object => ({
  responses: { 200: { description, ...(type && json(type)) } },
});

export const SCHEMAS = { action: schemaOf(Action), observation: schemaOf(Observation), state: schemaOf(State) };

export const OPEN_API = {
  openapi: "3.1.0",
  // The version of the OpenEnv protocol, not the product's.
  info: { title: METADATA.name, description: METADATA.description, version: "1.0.0" },
  paths: {
    "/reset": { post: { requestBody: json(ResetRequest), ...answers("The first observation", Result) } },
    "/step": { post: { requestBody: json(StepRequest), ...answers("The next observation and the reward", Result) } },
    "/state": {
      get: {
        parameters: [{ name: "episode_id", in: "query", schema: { type: "string" } }],
        ...answers("The state", State),
      },
    },
    "/health": { get: answers("The server is up") },
    "/metadata": { get: answers("The environment's name, description and tasks") },
    "/schema": { get: answers("JSON Schemas of the action, the observation and the state") },
    "/mcp": { post: answers("A JSON-RPC 2.0 answer") },
  },
};
