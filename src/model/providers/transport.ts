import { messageOf } from "../../core/errors";
import type { Endpoint } from "./endpoint";

/** What came of one HTTP request. */
export type Exchange =
  | { kind: "answered"; status: number; headers: Headers; body: unknown }
  | { kind: "unreachable"; cause: string }
  | { kind: "timed-out"; seconds: number }
  | { kind: "cancelled" };

export interface Limits {
  /** For each request. 0 means none. */
  timeoutSeconds: number;
  signal?: AbortSignal;
}

/** The longest delay that a timer takes. */
const NEVER = 2 ** 31 - 1;

/** Sends one request, once: a POST when there is a body, else a GET. */
export async function exchange(endpoint: Endpoint, path: string, body: unknown, limits: Limits): Promise<Exchange> {
  const { OpenAI } = await import("openai");
  // The SDK's own time-out ends with the headers; this one covers a body that stalls too.
  const timeout = AbortSignal.timeout(Math.min(Math.ceil(limits.timeoutSeconds * 1000) || NEVER, NEVER));
  const signal = limits.signal ? AbortSignal.any([limits.signal, timeout]) : timeout;
  let answer: Exchange | undefined;

  // The SDK adds headers from OPENAI_* variables, and no option turns all of them off. So none of its headers is sent.
  const send: typeof fetch = async (url, init) => {
    const response = await fetch(url, { ...init, headers: headersFor(endpoint), redirect: "manual", signal });
    const { status, headers } = response;
    // Kept here, because the SDK drops the body of any error that is not in OpenAI's shape.
    answer = { kind: "answered", status, headers, body: parseBody(await response.text()) };
    return new Response(null, { status: 204 });
  };

  try {
    const options = { baseURL: endpoint.baseUrl, apiKey: "unused", maxRetries: 0, timeout: NEVER, fetch: send };
    const client = new OpenAI({ ...options, organization: null, project: null, logLevel: "off" });
    await (body === undefined ? client.get(path) : client.post(path, { body }));
    return answer ?? { kind: "unreachable", cause: "no answer" };
  } catch (error) {
    if (limits.signal?.aborted) return { kind: "cancelled" };
    if (timeout.aborted) return { kind: "timed-out", seconds: limits.timeoutSeconds };
    return { kind: "unreachable", cause: rootCause(error) };
  }
}

function headersFor({ apiKey }: Endpoint): Record<string, string> {
  const headers = { accept: "application/json", "content-type": "application/json", "user-agent": "a11y-fixer" };
  return apiKey ? { ...headers, authorization: `Bearer ${apiKey}` } : headers;
}

function parseBody(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  return error instanceof Error && error.cause ? rootCause(error.cause) : messageOf(error);
}

/** Reads a path into JSON of any shape. */
export function dig(value: unknown, ...path: (string | number)[]): unknown {
  return path.reduce<unknown>((at, key) => (typeof at === "object" && at ? Reflect.get(at, key) : undefined), value);
}

export function textAt(value: unknown, ...path: (string | number)[]): string {
  const found = dig(value, ...path);
  return typeof found === "string" ? found : "";
}
