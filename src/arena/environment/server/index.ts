import type { AddressInfo } from "node:net";
import websocket from "@fastify/websocket";
import fastify, { type FastifyError, type FastifyInstance } from "fastify";
import { messageOf } from "../../../core/errors";
import { ConfigError } from "../../../workspace/config/error";
import { Arena, type ArenaOptions } from "../arena";
import { ArenaError } from "../errors";
import { LONGEST_PAGE } from "../schemas";
import { objectionToCaller } from "./access";
import { Callers } from "./callers";
import { METADATA, OPEN_API, SCHEMAS } from "./description";
import { answerRpc } from "./mcp";
import { playOverSocket } from "./socket";

/** Far above the limit for a page, so that a page which is too long is answered and not cut off. */
const MOST_BYTES = 32 * 1024 * 1024;

export interface Server {
  url: string;
  isLoopbackOnly: boolean;
  close(): Promise<void>;
}

export async function serve({
  host,
  port,
  ...options
}: ArenaOptions & { host: string; port: number }): Promise<Server> {
  const arena = new Arena(options);
  const app = fastify({ bodyLimit: MOST_BYTES, forceCloseConnections: true });
  const close = async (): Promise<void> => void (await Promise.all([app.close(), arena.close()]));
  const isLoopbackOnly = /^(localhost|127\.[\d.]+|::1)$/.test(host);
  try {
    await app.register(websocket, { options: { maxPayload: MOST_BYTES } });
    guard(app, isLoopbackOnly);
    route(app, arena);
    await arena.open();
    await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
      const cause = error.code === "EADDRINUSE" ? "it is in use; choose another with --port" : error.message;
      throw new ConfigError(`Cannot listen on port ${port} of ${host}: ${cause}.`);
    });
  } catch (error) {
    await close();
    throw error;
  }
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}`,
    isLoopbackOnly,
    close,
  };
}

function guard(app: FastifyInstance, isLoopbackOnly: boolean): void {
  app.addHook("onRequest", async ({ headers }, reply) => {
    const detail = objectionToCaller(headers, isLoopbackOnly);
    if (detail) await reply.code(403).send({ detail });
  });
  app.setErrorHandler((error: FastifyError | ArenaError, _, reply) => {
    if (error instanceof ArenaError) return reply.code(error.status).send({ detail: error.message, code: error.code });
    const isTooLarge = error.statusCode === 413;
    const detail = isTooLarge ? `The body is too large: a page may have ${LONGEST_PAGE} characters.` : error.message;
    return reply.code(error.statusCode ?? 500).send({ detail });
  });
  // A body is JSON whatever its header says: `curl -d` calls it a form.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "string" }, (_, body, done) => done(null, body));
}

function route(app: FastifyInstance, arena: Arena): void {
  const callers = new Callers(arena);
  app.get("/ws", { websocket: true }, (socket) => playOverSocket(socket, arena));
  app.post("/reset", ({ body }) => callers.reset(jsonIn(body)));
  app.post("/step", ({ body }) => callers.step(jsonIn(body)));
  app.get("/state", ({ query }) => callers.state(query));
  app.get("/health", () => ({ status: "healthy" }));
  app.get("/", () => METADATA);
  app.get("/metadata", () => METADATA);
  app.get("/schema", () => SCHEMAS);
  app.get("/openapi.json", () => OPEN_API);
  app.post<{ Body?: string }>(
    "/mcp",
    async ({ body = "" }, reply) => (await answerRpc(body, callers)) ?? reply.code(202).send(),
  );
}

function jsonIn(body: unknown): unknown {
  try {
    return body ? JSON.parse(body as string) : {};
  } catch (error) {
    throw new ArenaError("INVALID_JSON", `The body is not JSON: ${messageOf(error)}.`);
  }
}
