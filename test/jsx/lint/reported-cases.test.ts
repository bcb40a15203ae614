import assert from "node:assert/strict";
import { open, repairText } from "../../support/snippets";
import cases from "./fixtures/reported-cases.json";

describe("cases from public bug reports", () => {
  for (const { id, filename: name, input, expect, keeps = [] } of cases) {
    it(`${id}: ${expect}`, async () => {
      const findings = open(input, { name }).findings();
      if (expect === "clean") return assert.deepEqual(findings, []);
      if (expect === "finding") return assert.notDeepEqual(findings, []);

      const { text } = await repairText(input, { name });
      if (expect === "untouched") return assert.equal(text, input);
      assert.notEqual(text, input);
      assert.deepEqual(open(text, { name }).findings(), []);
      for (const kept of keeps) assert.ok(text.includes(kept), `lost ${kept}`);
    });
  }
});
