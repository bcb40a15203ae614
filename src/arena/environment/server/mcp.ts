import { z } from "zod";
import { messageOf } from "../../../core/errors";
import { ResetRequest } from "../schemas";
import { type Callers, Named, StepRequest } from "./callers";
import { METADATA } from "./description";

const Call = z.object({
  jsonrpc: z.literal("2.0"),
  method: z.string(),
  id: z.union([z.string(), z.number()]).nullish(),
  params: z.looseObject({ name: z.string().optional(), arguments: z.unknown().optional() }).optional(),
});

const TOOLS = {
  reset: { description: "Start an episode.", input: ResetRequest },
  step: { description: "Play an action, and get its reward.", input: StepRequest },
  state: { description: "Say how far an episode has come.", input: Named },
};

/** Answers one JSON-RPC 2.0 call. A notification gets no answer. */
export async function answerRpc(body: string, callers: Callers): Promise<object | undefined> {
  let json: unknown;
  try {
    json = JSON.parse(body);
  } catch {
    return failure(null, -32700, "The body is not JSON.");
  }
  const { data: call } = Call.safeParse(json);
  if (!call) return failure(null, -32600, "The body is not a JSON-RPC 2.0 request.");
  const { id = null, method, params } = call;
  const success = (result: object): object => ({ jsonrpc: "2.0", id, result });

  if (method.startsWith("notifications/")) return undefined;
  if (method === "ping") return success({});
  if (method === "initialize") {
    const { name, version } = METADATA;
    return success({ protocolVersion: "2025-03-26", capabilities: { tools: {} }, serverInfo: { name, version } });
  }
  if (method === "tools/list") {
    const tools = Object.entries(TOOLS).map(([name, { description, input }]) => {
      return { name, description, inputSchema: z.toJSONSchema(input, { io: "input" }) };
    });
    return success({ tools });
  }
  if (method !== "tools/call") return failure(id, -32601, "There is no such method.");

  const tool = (Object.keys(TOOLS) as (keyof typeof TOOLS)[]).find((name) => name === params?.name);
  if (!tool) return failure(id, -32602, "The tools are reset, step and state.");
  try {
    return success({ content: [{ type: "text", text: JSON.stringify(await callers[tool](params?.arguments)) }] });
  } catch (error) {
    return success({ content: [{ type: "text", text: messageOf(error) }], isError: true });
  }
}

function failure(id: unknown, code: number, message: string): object {
  return { jsonrpc: "2.0", id, error: { code, message } };
}
