// Runs the evals on a real model, served by llama.cpp on a loopback port. See docs/evals.md.
//   npx tsx test/bench/local-model.ts MODEL.gguf [--server llama-server] [--reply-tokens 400] [--only LIST] [--out FOLDER]
// FOLDER gets report.json, the server's log, and transcript.jsonl with every request and reply.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { formatEvalReport, formatEvalResult, runEvals } from "../../src/arena/evals";
import { messageOf } from "../../src/core/errors";
import { connect, resolveEndpoint } from "../../src/model/providers";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    server: { type: "string", default: "llama-server" },
    "reply-tokens": { type: "string", default: "400" },
    only: { type: "string" },
    out: { type: "string", default: ".cache/local-model" },
  },
});
const output = (name) => path.join(values.out, name);

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function startServer(file, signal) {
  const port = await freePort();
  const log = openSync(output("server.log"), "w");
  // The context is Ollama's smallest. One slot keeps the shared start of the prompts in its cache.
  const flags = `--host 127.0.0.1 --port ${port} --ctx-size 4096 --parallel 1 --jinja --reasoning off`.split(" ");
  const server = spawn(values.server, ["--model", file, ...flags], { stdio: ["ignore", log, log] });
  process.on("exit", () => server.kill());
  await once(server, "spawn");

  const isReady = () =>
    fetch(`http://127.0.0.1:${port}/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  while (!(await isReady())) {
    if (server.exitCode !== null || server.signalCode)
      throw new Error(`the server stopped; see ${output("server.log")}`);
    await sleep(500, null, { signal });
  }
  server.unref();
  return `http://127.0.0.1:${port}/v1`;
}

async function main([file]) {
  if (!file) throw new Error("give the path of a model in GGUF format");
  const interrupt = new AbortController();
  const { signal } = interrupt;
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => interrupt.abort());
  mkdirSync(values.out, { recursive: true });
  writeFileSync(output("transcript.jsonl"), "");

  const baseUrl = await startServer(file, signal);
  const endpoint = resolveEndpoint({ provider: "openai-compatible", baseUrl, model: path.basename(file, ".gguf") });
  const model = connect(endpoint, { timeoutSeconds: 0, signal });
  const ask = async (request) => {
    const reply = await model({ ...request, replyTokens: Number(values["reply-tokens"]) });
    appendFileSync(output("transcript.jsonl"), `${JSON.stringify({ messages: request.messages, reply })}\n`);
    return reply;
  };
  const onResult = (result, done, total) => console.log(`${done}/${total} ${formatEvalResult(result)}`);
  const report = await runEvals({ ask, endpoint, axe: true, only: values.only?.split(","), signal, onResult });
  writeFileSync(output("report.json"), JSON.stringify(report, null, 2));
  console.log(`\n${formatEvalReport(report)}`);
}

main(positionals).catch((error) => {
  console.error(messageOf(error));
  process.exit(1);
});
