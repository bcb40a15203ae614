import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { FIXED_TASKS } from "../../src/arena/environment/tasks";
import { Folder } from "../support/command";
import { startMockProvider } from "../support/mock-provider";
import { edit, startServer } from "./support";

const [easy, medium] = FIXED_TASKS;

describe("the graded environment's server", () => {
  let server;
  before(async () => (server = await startServer()));
  after(() => server.stop());

  it("answers each bad frame with its cause, and goes on", async () => {
    const client = await server.connect();
    const fails = async (answer, code, message) => {
      assert.equal((await answer).code, code);
      assert.match((await answer).message, message);
    };
    await fails(client.send("{oops"), "INVALID_JSON", /not JSON/);
    await fails(client.send("null"), "UNKNOWN_TYPE", /reset, step, state or close/);
    await fails(client.submit(easy.solution), "EXECUTION_ERROR", /Reset first/);
    await client.reset("alt-text");
    await fails(client.reset("nope"), "VALIDATION_ERROR", /no task "nope".*easy/);
    await fails(client.reset("generated", "one"), "VALIDATION_ERROR", /seed/);
    await fails(client.submit(easy.solution), "VALIDATION_ERROR", /action_type/);
    await fails(client.patch("img[", "alt", "Beans"), "VALIDATION_ERROR", /not a valid selector/);
    await fails(client.patch("video", "alt", "Beans"), "VALIDATION_ERROR", /matches no tag/);
    await fails(client.patch("img", 'alt="" onload', "Beans"), "VALIDATION_ERROR", /not an attribute's name/);
    await fails(client.patch("img", undefined, "Beans"), "VALIDATION_ERROR", /needs an attribute/);
    assert.equal((await client.state()).step_count, 0);
    const { observation } = await client.patch("img", "alt", 'Tomatoes "on" <the> vine');
    assert.equal(observation.total_issues, 2);

    await client.reset("easy");
    await fails(client.submit("x".repeat(3e6)), "VALIDATION_ERROR", /over the limit of 200000/);
    assert.equal((await client.step({ fixed_html: easy.solution, metadata: {} })).reward, 1);
    await fails(client.submit(easy.solution), "EXECUTION_ERROR", /has ended/);
    await client.close();
  });

  it("keeps HTTP callers' episodes apart by their ids", async () => {
    const first = await server.call("/reset", { task_id: "easy", episode_id: "first" });
    const second = await server.call("/reset", { task_id: "medium" });
    assert.deepEqual([first.episode_id, first.observation.task_id], ["first", "easy"]);
    assert.equal((await server.call("/step", { action: { fixed_html: medium.html } })).episode_id, second.episode_id);
    assert.equal(
      (await server.call("/step", { episode_id: "first", action: { fixed_html: easy.solution } })).reward,
      1,
    );
    assert.equal((await server.call(`/state?episode_id=${second.episode_id}`)).step_count, 1);

    const statusOf = async (...args) => (await server.call(...args)).status;
    assert.equal(await statusOf("/step", { episode_id: second.episode_id, action: {} }), 422);
    assert.equal(await statusOf("/step", { episode_id: "nobody", action: {} }), 404);
    assert.equal(await statusOf("/step", { action: {} }), 409);
    assert.match((await server.call("/step", "{oops")).detail, /not JSON/);
  });

  it("describes itself as OpenEnv asks", async () => {
    assert.equal((await server.call("/health")).status, "healthy");
    assert.equal((await server.call("/metadata")).name, "a11y-fixer");
    assert.deepEqual(Object.keys(await server.call("/schema")), ["status", "action", "observation", "state"]);
    const { info, paths } = await server.call("/openapi.json");
    assert.ok(info.version.startsWith("1.") && paths["/reset"] && paths["/step"] && paths["/state"]);
    const { status, error } = await server.call("/mcp", {});
    assert.deepEqual([status, error.code], [200, -32600]);
    const params = { name: "reset", arguments: { task_id: "labels" } };
    const { result } = await server.call("/mcp", { jsonrpc: "2.0", id: 1, method: "tools/call", params });
    assert.ok(JSON.parse(result.content[0].text).observation.total_issues > 0);
  });

  it("cannot be driven by a web page", async () => {
    const origin = "https://page.invalid";
    assert.equal((await server.call("/reset", {}, { origin })).status, 403);
    await assert.rejects(server.connect({ origin }), /403/);
    const [response] = await once(get(`${server.url}/state`, { headers: { host: "rebound.invalid" } }), "response");
    assert.equal(response.resume().statusCode, 403);
  });

  it("names a port that is in use", async () => {
    const { code, stderr } = await new Folder().run(["serve", "--port", new URL(server.url).port]);
    assert.equal(code, 2);
    assert.match(stderr, /in use/);
  });

  it("caps episodes, and frees those that are idle", async () => {
    const small = await startServer("--max-episodes", "1", "--idle", "3");
    try {
      const [first, second] = [await small.connect(), await small.connect()];
      await first.reset();
      const closed = once(second.socket, "close");
      assert.equal((await second.reset()).code, "CAPACITY_REACHED");
      await closed;
      while ((await small.call("/reset", {})).status === 503) await sleep(200);
      assert.match((await first.submit(easy.solution)).message, /freed/);
    } finally {
      await small.stop();
    }
  });

  it("scores neither a hung page nor a dead browser, and recovers from both", async function () {
    if (process.platform === "win32") this.skip();
    const hasty = await startServer("--timeout", "6");
    try {
      const client = await hasty.connect();
      await client.reset();
      const loop = `<script>for (let i = 0; i < document.body.children.length; i++) { i = 0; document.body.tabIndex = 0; }</script>`;
      const hanging = edit(easy.solution, ["</body>", `${loop}</body>`]);
      assert.match((await client.submit(hanging)).message, /nothing was scored.*did not finish/);

      const step = client.submit(hanging);
      await sleep(1000);
      // The browser is the one child of the server that this test started.
      process.kill(Number(execFileSync("pgrep", ["-P", String(hasty.pid)], { encoding: "utf8" })), "SIGKILL");
      assert.match((await step).message, /nothing was scored/);
      assert.equal((await client.state()).step_count, 0);
      assert.equal((await client.submit(easy.solution)).reward, 1);
    } finally {
      await hasty.stop();
    }
  });
});

describe("a11y-fixer play", () => {
  it("plays with the fixer and no model", async () => {
    const { code, stdout } = await new Folder().run(["play", "--tasks", "easy,labels"]);
    assert.equal(code, 0);
    assert.match(stdout, /^\[START\] task=easy env=a11y-fixer model=a11y-fixer$/m);
    assert.match(stdout, /^\[STEP\] step=1 action=fixed_html\(\d+\) reward=0\.50 done=false error=null$/m);
    assert.match(stdout, /^labels +\d+ +1\.00$/m);
  });

  it("plays with the model that the baseline variables name, and tells it of a rejection", async () => {
    const provider = await startMockProvider(["I cannot.", `Here:\n\`\`\`html\n${easy.solution}\`\`\``]);
    try {
      const env = { API_BASE_URL: provider.baseUrl, MODEL_NAME: "scripted", HF_TOKEN: "hf_secret" };
      const { stdout, stderr } = await new Folder().run(["play", "--tasks", "easy"], { env });
      assert.match(stdout, /^\[END\] success=true steps=2 rewards=0\.00,1\.00$/m);
      assert.match(JSON.stringify(provider.requests[1].body), /Rejected/);
      assert.doesNotMatch(stdout + stderr, /hf_secret/);
    } finally {
      await provider.close();
    }
  });
});
