// The rendered walk on the W3C's ACT test cases. Needs a build.
//   npx tsx test/bench/render-act.ts PATH/TO/act-cases.json
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { Engine } from "../../src/workspace/engine/engine";
import { Renderer } from "../../src/workspace/pages/renderer";

const TARGET = 172;

async function main(casesPath) {
  const cases = JSON.parse(readFileSync(casesPath, "utf8"));
  const root = mkdtempSync(path.join(os.tmpdir(), "a11y-act-"));
  const engine = new Engine(1);
  const renderer = new Renderer(engine);
  const tally = { mustFail: 0, reported: 0, byEye: 0, mustNotFail: 0, flagged: 0, changed: 0, broken: 0 };

  for (const { ruleId, title, expected, html, axeRules } of cases) {
    const page = { root, path: path.join(root, "case.html"), text: html };
    // A case counts only for a finding of the rule that it tests.
    const hits = (findings) => findings.some(({ rules }) => axeRules.some((id) => rules.includes(`axe/${id}`)));
    const count = (name, note?) => {
      tally[name]++;
      if (note) console.log(`${note}: ${ruleId} ${title}`);
    };

    if (expected === "failed") {
      const { findings, checkByEye } = await renderer.audit(page);
      count("mustFail");
      if (hits(findings)) count("reported");
      else if (hits(checkByEye)) count("byEye", "left to the eye");
      else console.log(`missed: ${ruleId} ${title}`);
      continue;
    }

    const [result] = (await renderer.repair([{ ...page, repair: await engine.repair(page) }])).pages;
    if (result.error) throw new Error(`${ruleId} ${title}: ${result.error}`);
    count("mustNotFail");
    const wasFlagged = hits(result.repair.outcomes.map(({ finding }) => finding));
    if (wasFlagged) count("flagged", "flagged");
    if (result.repair.text === html) continue;
    count("changed", `changed (${result.repair.fixes.map((fix) => fix.title).join("; ")})`);
    if (hits((await renderer.audit({ ...page, text: result.repair.text })).findings) && !wasFlagged)
      count("broken", "broken");
  }
  await Promise.all([renderer.dispose(), engine.dispose()]);
  rmSync(root, { recursive: true });

  console.log(`Must fail: ${tally.reported} of ${tally.mustFail} reported, ${tally.byEye} more to check by eye.`);
  console.log(`Must not fail: ${tally.flagged} of ${tally.mustNotFail} flagged.`);
  console.log(`Fixing changed ${tally.changed} of those and made ${tally.broken} fail.`);
  process.exitCode = tally.reported >= TARGET && tally.broken === 0 ? 0 : 1;
}

if (process.argv[2]) void main(process.argv[2]);
else {
  console.error("Give the path of act-cases.json.");
  process.exitCode = 2;
}
