import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { RULES_PAGE, rulesPage } from "../scripts/rules-page";

const ROOT = path.resolve(__dirname, "..");

describe("the manual", () => {
  it("has a rules page that is up to date (run `npm run docs`)", async () => {
    assert.equal(readFileSync(RULES_PAGE, "utf8"), await rulesPage());
  });

  it("links only to files that exist", () => {
    const pages = ["README.md", ...readdirSync(path.join(ROOT, "docs")).map((page) => `docs/${page}`)];
    const broken = pages.flatMap((page) =>
      [...readFileSync(path.join(ROOT, page), "utf8").matchAll(/\]\((?!https?:|#)([^)#\s]+)/g)]
        .filter(([, target]) => !existsSync(path.join(ROOT, path.dirname(page), target)))
        .map(([, target]) => `${page}: ${target}`),
    );
    assert.deepEqual(broken, []);
  });
});
