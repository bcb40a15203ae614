import assert from "node:assert/strict";
import path from "node:path";
import { loadConfig, withRuleOff } from "../../src/workspace/config";
import { loadEslintConfig } from "../../src/workspace/config/eslint";
import { Folder, ROOT } from "../support/command";

const load = (content) => loadConfig(new Folder({ "a11y.toml": content }).root);
const ALT = "jsx-a11y/alt-text";

describe("a11y.toml", () => {
  it("reads the same however it was saved", () => {
    const text = 'rules = ["Écris en français."]\next = ".JSX, *.tsx"\n[components]\nForm.Input = "input"\n';
    const wide = Buffer.from(`\uFEFF${text}`, "utf16le");
    for (const saved of [
      text,
      `\uFEFF${text.replaceAll("\n", "\r\n")}`,
      wide,
      Buffer.from(wide).swap16(),
      wide.subarray(2),
    ]) {
      const { project, ext } = load(saved);
      assert.deepEqual(
        [project, ext],
        [{ rules: ["Écris en français."], components: { "Form.Input": "input" } }, ["jsx", "tsx"]],
      );
    }
  });

  for (const [text, message] of [
    ["ignore = [1]", /"ignore" must be a string or a list/],
    ["\nrules = [", /not valid TOML at line 2/],
    ['base_url = "http://127.0.0.1/v1"', /may not choose where code or keys are sent/],
    ["version = 2", /later a11y-fixer/],
    ['[severity]\nalt-text = "off"', /Did you mean "jsx-a11y\/alt-text"/],
    [`[severity]\n"${ALT}" = "eror"`, /Did you mean "error"/],
    ['[components]\nPic = "img"\nignore = ["x"]', /move it above the first table/],
    ["[prices]\nm = 3", /input = /],
    [Buffer.from('rules = ["é"]', "latin1"), /not UTF-8/],
  ]) {
    it(`refuses with ${message}`, () => assert.throws(() => load(text), { name: "ConfigError", message }));
  }

  it("accepts the example", () => {
    assert.equal(loadConfig(path.join(ROOT, "examples")).project.components.Avatar, "img");
  });

  it("turns a rule off and keeps the rest of the text", () => {
    const off = `"${ALT}" = "off"`;
    for (const [before, after] of [
      ["", `[severity]\n${off}\n`],
      ["# [severity]\r\next = 'jsx'", `# [severity]\r\next = 'jsx'\r\n\r\n[severity]\r\n${off}\r\n`],
      ["\uFEFF[severity] # ours\r\n[components]\r\n", `\uFEFF[severity] # ours\r\n${off}\r\n[components]\r\n`],
      [`[severity]\n"a/b" = "error"\n"${ALT}" = "error" # why\n`, `[severity]\n"a/b" = "error"\n${off} # why\n`],
      ['severity = { "a/b" = "off" }\n', `severity = { ${off}, "a/b" = "off" }\n`],
      ['severity."a/b" = "off"\n', `severity."a/b" = "off"\nseverity.${off}\n`],
      [`[severity]\n${off}\n`, `[severity]\n${off}\n`],
    ]) {
      assert.equal(withRuleOff(before, ALT), after);
    }
  });
});

describe("a project's ESLint config", () => {
  async function open(name, files) {
    const [folder, warnings] = [new Folder(files), []];
    const eslintFor = await loadEslintConfig(folder.root, name, (message) => warnings.push(message));
    return { warnings, about: (file) => eslintFor(folder.at(file)) };
  }

  it("follows a flat config's files, ignores, options and settings", async () => {
    const { about } = await open("eslint.config.mjs", {
      "eslint.config.mjs": `export default await Promise.resolve([
        { ignores: ["vendor/"] },
        { rules: { "${ALT}": ["error", { img: ["Pic"] }], semi: 2 }, settings: { "jsx-a11y": { components: { A: "a" } } } },
        [{ files: ["old/**"], ignores: ["**/keep.jsx"], rules: { "${ALT}": "warn" }, settings: { "jsx-a11y": { components: { B: "b" } } } }],
      ]);`,
    });
    assert.deepEqual(about("old/x/a.jsx"), {
      rules: { [ALT]: ["warn", { img: ["Pic"] }] },
      settings: { components: { A: "a", B: "b" } },
    });
    for (const file of ["a.tsx", "old/keep.jsx", "../outside.jsx"])
      assert.equal(about(file).rules[ALT][0], "error", file);
  });

  it("follows a legacy config's extends and overrides, and warns of what is not installed", async () => {
    const { about, warnings } = await open(".eslintrc", {
      ".eslintrc": `// ours\n{ "extends": ["eslint:recommended", "@acme", "absent"], "overrides": [{ "files": "*.tsx", "excludedFiles": "keep.tsx", "extends": "./off.yml" }], }`,
      "node_modules/@acme/eslint-config/index.js": 'module.exports = { extends: "plugin:jsx-a11y/strict" };',
      "off.yml": `rules:\n  ${ALT}: off\n`,
    });
    assert.deepEqual(
      ["a.jsx", "src/a.tsx", "src/keep.tsx"].map((file) => about(file).rules[ALT][0]),
      ["error", "off", "error"],
    );
    assert.match(warnings.join(), /^\.eslintrc extends absent, which is not installed[^,]*$/);
  });

  it("names the cause when it cannot be used", async () => {
    await assert.rejects(open("a.json", { "a.json": "{\n rules }" }), /not valid JSON at line 2/);
    await assert.rejects(open("a.json", { "a.json": '{ "extends": "./a.json" }' }), /loop/);
    await assert.rejects(open("a.mjs", { "a.mjs": 'import "absent";' }), /Cannot find package 'absent'/);
  });
});
