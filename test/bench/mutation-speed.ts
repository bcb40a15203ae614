// How long the gate takes once warm: on the corpus's files of about 300 lines, and as the number of changes grows.
// Build first: it goes through the worker thread, as the editor and the command line do.
//   npx tsx test/bench/mutation-speed.ts
import { readFileSync } from "node:fs";
import { Engine } from "../../src/workspace/engine/engine";
import { corpusFiles } from "./corpus";
import { jsxMutator } from "./mutation-jsx";

const engine = new Engine(1);

/** Milliseconds for one accepted change. Nothing is known of the original beforehand: it is parsed and linted too. */
async function timeGate(source, candidate) {
  const [started, cpu] = [performance.now(), process.cpuUsage()];
  const { verdict } = await engine.verify(source, candidate);
  const { user, system } = process.cpuUsage(cpu);
  return verdict === "rejected" ? undefined : { wall: performance.now() - started, cpu: (user + system) / 1000 };
}

async function realFiles() {
  const cases = corpusFiles().flatMap((path) => {
    const source = { path, text: readFileSync(path, "utf8") };
    const [edit] = Math.abs(source.text.split("\n").length - 300) <= 30 ? (jsxMutator.names(source)[0] ?? []) : [];
    return edit ? [[source, source.text.slice(0, edit.start) + edit.text + source.text.slice(edit.end)]] : [];
  });
  for (const [source, candidate] of cases) await timeGate(source, candidate);
  const times = [];
  for (const [source, candidate] of Array(5).fill(cases).flat()) times.push(await timeGate(source, candidate));
  for (const clock of ["wall", "cpu"]) {
    const sorted = times
      .filter(Boolean)
      .map((time) => time[clock])
      .sort((a, b) => a - b);
    const [median, high] = [0.5, 0.95].map((share) => sorted[Math.floor(sorted.length * share)].toFixed(1));
    console.log(
      `${sorted.length / 5} files of 270 to 330 lines, ${clock}: median ${median} ms, 95th percentile ${high} ms`,
    );
  }
}

async function growingFile() {
  const keys = `role="button" tabIndex={0} onKeyDown={(e) => { if (e.key === "Enter" || e.key === " ") { e.preventDefault(); e.currentTarget.click(); } }}`;
  for (const count of [250, 1000, 4000]) {
    const page = (added) => {
      const rows = Array.from({ length: count }, (_, at) => `<div onClick={() => go(${at})} ${added}>Row ${at}</div>`);
      return `export const Rows = ({ go }) => (<main>\n${rows.join("\n")}\n</main>);\n`;
    };
    const { wall, cpu } = await timeGate({ path: "/app/Rows.jsx", text: page("") }, page(keys));
    console.log(`${count} elements that each gain a key handler: wall ${wall.toFixed(0)} ms, cpu ${cpu.toFixed(0)} ms`);
  }
}

void realFiles().then(growingFile);
