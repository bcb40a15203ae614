// The graded environment under load: identical rewards, the time of a step, and eight clients at once. Build first.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { FIXED_TASKS, taskFor } from "../../src/arena/environment/tasks";
import { solutionOf, startServer } from "../environment/support";

const [REPEATS, CLIENTS, STEPS] = [100, 8, 2000];
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)].toFixed(0);

/** In MB: the server, and all that it started. */
function memoryOf(pid) {
  const rows = execFileSync("ps", ["-eo", "pid,ppid,rss"], { encoding: "utf8" }).trim().split("\n").slice(1);
  const processes = rows.map((row) => row.trim().split(/\s+/).map(Number));
  const below = (parent) =>
    processes.filter((it) => it[1] === parent).reduce((sum, it) => sum + it[2] + below(it[0]), 0);
  return `${(processes.find((it) => it[0] === pid)[2] / 1024).toFixed(0)} + ${(below(pid) / 1024).toFixed(0)} MB`;
}

async function repeats(server) {
  const [client, task, answers] = [await server.connect(), taskFor("hard"), new Set()];
  const partial = task.html.replace("<html", '<html lang="en"').replace("<img", '<img alt="A vet with a rabbit"');
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    await client.reset(task.id);
    answers.add(JSON.stringify(await client.submit(partial)));
  }
  console.log(`${REPEATS} repeats: ${answers.size} distinct answer, reward ${JSON.parse([...answers][0]).reward}`);
  assert.equal(answers.size, 1);
  await client.close();
}

async function latency(server) {
  const [client, times] = [await server.connect(), { page: [], patch: [], reset: [] }];
  const timed = async (kind, work) => {
    const start = performance.now();
    await work();
    times[kind].push(performance.now() - start);
  };
  for (const task of Array(5).fill(FIXED_TASKS).flat()) {
    await timed("reset", () => client.reset(task.id));
    const tries = task.kind === "page" ? Array(4).fill({ fixed_html: task.html }) : [];
    for (const action of [...tries, ...solutionOf(task)]) await timed(task.kind, () => client.step(action));
  }
  for (const [kind, values] of Object.entries({ "any step": [...times.page, ...times.patch], ...times })) {
    console.log(
      `${kind}: median ${quantile(values, 0.5)} ms, 95% under ${quantile(values, 0.95)} ms (${values.length})`,
    );
  }
  await client.close();
}

/** Each episode is another generated task, and each of its pages carries a comment that must come back. */
async function load(server) {
  let [episodes, steps] = [0, 0];
  const start = performance.now();
  const play = async () => {
    const client = await server.connect();
    while (episodes < STEPS / 5) {
      const seed = episodes++;
      const task = taskFor("generated", seed);
      assert.equal((await client.reset("generated", seed)).observation.html_source, task.html);
      for (const [step, html] of [...Array(4).fill(task.html), task.solution].entries()) {
        const page = html.replace("</body>", `<!-- ${seed} ${step} --></body>`);
        const { observation, reward, done, message } = await client.submit(page);
        assert.deepEqual(
          [message, observation?.html_source, reward, done],
          [undefined, page, +(step === 4), step === 4],
        );
        if (++steps % 250 === 0) console.log(`  ${steps} steps: server + browser ${memoryOf(server.pid)}`);
      }
    }
    await client.close();
  };
  await Promise.all(Array.from({ length: CLIENTS }, play));
  console.log(
    `${CLIENTS} clients, ${steps} steps in ${((performance.now() - start) / 1000).toFixed(0)} s: no error, no cross-talk`,
  );
}

async function main() {
  const server = await startServer();
  try {
    const wanted = process.argv.slice(2);
    for (const part of [latency, repeats, load])
      if (wanted.length === 0 || wanted.includes(part.name)) await part(server);
  } finally {
    await server.stop();
  }
}

void main();
