// The size of every prompt that the corpus gives rise to, in o200k_base tokens.
import { readFileSync } from "node:fs";
import { encode } from "gpt-tokenizer";
import { SourceError } from "../../src/core/errors";
import { tokensOf } from "../../src/model/prompt";
import { service } from "../../src/workspace/engine/service";
import { corpusFiles } from "./corpus";

/** What a chat template adds to each message. */
const FRAME = 4;
const CONTEXT = 4000;
const deep = process.argv.includes("--deep");
const sizes = { fix: [], repair: [], review: [] };
const estimates = [];

/** Answers each finding with a change that the gate refuses, so that the longest repair request is measured too. */
async function ask(request) {
  const tokens = request.messages.reduce((sum, { content }) => sum + encode(content).length + FRAME, 0);
  const asked = /^Fix or leave .*/m.exec(request.messages.at(-1).content)?.[0].match(/\d+/g) ?? [];
  sizes[request.messages.length > 2 ? "repair" : asked.length > 0 ? "fix" : "review"].push(tokens);
  estimates.push(tokensOf(request) / tokens);
  const operations = asked.map((number) => ({ op: "set_attribute", element: +number, name: "style", value: "{{}}" }));
  return { text: JSON.stringify({ operations }), usage: { promptTokens: tokens, completionTokens: 0 } };
}

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * (values.length - 1))];

async function main() {
  for (const path of corpusFiles()) {
    await service.repair({ path, text: readFileSync(path, "utf8") }, { deep, lintRounds: 1 }, ask).catch((error) => {
      if (!(error instanceof SourceError)) throw error;
    });
  }
  const rows = Object.entries(sizes).filter(([, values]) => values.length > 0);
  const summarise = (values) => ({
    requests: values.length,
    median: quantile(values, 0.5),
    p95: quantile(values, 0.95),
    largest: quantile(values, 1),
  });
  console.table(Object.fromEntries(rows.map(([kind, values]) => [kind, summarise(values)])));
  console.log(
    `Estimate ÷ count: ${[0, 0.5, 1].map((share) => quantile(estimates, share).toFixed(2)).join(", ")} (least, median, most)`,
  );
  if (
    quantile(sizes.fix, 0.5) >= 2000 ||
    Object.values(sizes)
      .flat()
      .some((size) => size > CONTEXT)
  )
    process.exitCode = 1;
}

void main();
