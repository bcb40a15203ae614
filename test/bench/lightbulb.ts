// How many findings have a fix or a suggestion with no provider. Takes files, or else the corpus; `--list` shows the rest.
import { readFileSync } from "node:fs";
import path from "node:path";
import { service } from "../../src/workspace/engine/service";
import { corpusFiles } from "./corpus";

async function main() {
  const given = process.argv.slice(2).filter((argument) => argument !== "--list");
  const rows = {};
  for (const file of given.length > 0 ? given.map((it) => path.resolve(it)) : corpusFiles()) {
    const text = readFileSync(file, "utf8");
    for (const { finding, fix, suggestions, reason } of await service.actions(
      { path: file, text },
      { start: 0, end: text.length },
    )) {
      const wayOut = fix ? "fix" : suggestions.length > 0 ? "suggestion" : "reason only";
      for (const key of [finding.rule, "total"]) (rows[key] ??= { fix: 0, suggestion: 0, "reason only": 0 })[wayOut]++;
      if (wayOut === "reason only" && process.argv.includes("--list")) {
        console.log(`${path.relative(".", file)}:${finding.line} ${finding.rule}: ${reason}`);
      }
    }
  }
  const { total, ...rules } = rows;
  console.table({ ...rules, total });
  const [covered, all] = [total.fix + total.suggestion, total.fix + total.suggestion + total["reason only"]];
  console.log(`${covered} of ${all} findings (${((100 * covered) / all).toFixed(1)}%) have a fix or a suggestion.`);
}

void main();
