// Harmful and harmless edits of the corpus, or of the real HTML pages, through the gate.
//   npx tsx --expose-gc test/bench/mutation.ts [--html] [--files N] [--seed N]
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { corpusFiles } from "./corpus";
import { htmlMutator } from "./mutation-html";
import { jsxMutator } from "./mutation-jsx";
import { runMutations, seeded, totalOf } from "./mutation-runner";
import { sites } from "./pages";

const PER_FILE = 10;
const PER_PAGE = 30;

/** Every page of the benchmark's packages, and not only those that are audited. */
function allPages() {
  const files = sites().flatMap(({ root }) => readdirSync(root, { recursive: true }).map((it) => path.join(root, it)));
  return files.filter((file) => file.endsWith(".html")).sort();
}

function memoryInUse() {
  globalThis.gc?.();
  // `external` holds WebAssembly's memory, which grows with every tree that is not freed.
  const { heapUsed, external } = process.memoryUsage();
  return { "heap MB": Math.round(heapUsed / 2 ** 20), "WASM and buffers MB": Math.round(external / 2 ** 20) };
}

function* sourcesOf(paths, mutator) {
  for (const path of paths) {
    const source = { path, text: readFileSync(path, "utf8") };
    if (/<\/|\/>/.test(source.text) && mutator.compiles(source)) yield source;
  }
}

async function main() {
  const { values } = parseArgs({
    options: { html: { type: "boolean" }, files: { type: "string" }, seed: { type: "string", default: "1" } },
  });
  const [mutator, perFile] = values.html ? [htmlMutator, PER_PAGE] : [jsxMutator, PER_FILE];
  const seed = Number(values.seed);
  const paths = seeded(seed)
    .shuffle(values.html ? allPages() : corpusFiles())
    .slice(0, Number(values.files ?? Infinity));

  const memory = [];
  let files = 0;
  const afterFile = (result) => {
    files++;
    if (totalOf(result) >= (memory.length + 1) * 1000) memory.push({ mutations: totalOf(result), ...memoryInUse() });
  };
  const result = await runMutations(mutator, sourcesOf(paths, mutator), { seed, perFile, afterFile });

  console.table(Object.fromEntries([...result.kinds].sort()));
  console.table(memory);
  console.table(Object.fromEntries(result.harmless));
  for (const { kind, path, reasons } of result.refused) console.log(`Refused, ${kind}: ${path}\n  ${reasons[0]}`);
  for (const { kind, at, was, now } of result.accepted) console.log(`ACCEPTED, ${kind}: ${at}\n  ${was} → ${now}`);

  const harmless = [...result.harmless.values()].flatMap(Object.values).reduce((sum, count) => sum + count, 0);
  const passRate = 1 - result.refused.length / harmless;
  console.log(
    `${totalOf(result)} harmful mutations of ${result.kinds.size} kinds in ${files} files, each alone and beside a right`,
    `fix (${result.besideRealFix} beside one of the product's own): ${result.accepted.length} accepted.`,
  );
  console.log(`${harmless} harmless edits: ${(passRate * 100).toFixed(2)}% pass.`);
  process.exitCode = result.accepted.length === 0 && passRate >= 0.99 ? 0 : 1;
}

void main();
