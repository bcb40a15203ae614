import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { jsxMutator } from "../../bench/mutation-jsx";
import { HARMS } from "../../bench/mutation-jsx-harms";
import { runMutations } from "../../bench/mutation-runner";

describe("the JSX gate, under seeded mutations", () => {
  it("rejects every kind of harm, alone and beside a right fix, and passes harmless edits", async () => {
    const file = path.join(__dirname, "fixtures", "Orders.tsx");
    const source = { path: file, text: readFileSync(file, "utf8") };
    const result = await runMutations(jsxMutator, [source, source, source], { seed: 7, perFile: Infinity });
    assert.deepEqual(result.accepted, []);
    assert.deepEqual(result.refused, []);
    assert.deepEqual(
      Object.keys(HARMS).filter((kind) => !result.kinds.has(kind)),
      [],
    );
    assert.deepEqual([...result.harmless.keys()].sort(), ["name added", "reformatted"]);
  });
});
