// The tools that the benchmarks compare with. The native ones are installed into an ignored folder on first use.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Linter } from "eslint";
import jsxA11y from "eslint-plugin-jsx-a11y";
import typescript from "typescript-eslint";

const PEERS_ROOT = path.resolve(__dirname, "../../.cache/peers");
const NATIVE_PEERS = { oxlint: "oxlint@1.99.0", biome: "@biomejs/biome@2.6.11" };

/** jsx-a11y's `recommended` preset on ESLint's usual parser, with disable comments ignored. */
export const STOCK_CONFIG = {
  files: ["**/*.{js,jsx,tsx}"],
  plugins: { "jsx-a11y": jsxA11y },
  languageOptions: { parser: typescript.parser, parserOptions: { ecmaFeatures: { jsx: true } } },
  linterOptions: { noInlineConfig: true },
  rules: jsxA11y.configs.recommended.rules,
};

const linter = new Linter();

export function stockMessages(file, text) {
  return linter.verify(text, STOCK_CONFIG, path.basename(file)).filter(({ ruleId }) => ruleId);
}

/** What `eslint --fix` makes of a text. */
export function stockFix(file, text) {
  return linter.verifyAndFix(text, STOCK_CONFIG, { filename: path.basename(file) }).output;
}

/** The path of `oxlint` or `biome`. */
export function peerCommand(name) {
  const command = path.join(PEERS_ROOT, "node_modules/.bin", name);
  if (!existsSync(command)) {
    mkdirSync(PEERS_ROOT, { recursive: true });
    writeFileSync(path.join(PEERS_ROOT, "package.json"), '{ "private": true }');
    execFileSync("npm", ["install", "--silent", ...Object.values(NATIVE_PEERS)], { cwd: PEERS_ROOT });
  }
  return command;
}

/** Gives ESLint the stock preset in this folder, and Biome its accessibility rules and no others. */
export function configurePeers(folder) {
  const load = (name) => `require(${JSON.stringify(require.resolve(name))})`;
  const { languageOptions, plugins, ...plain } = STOCK_CONFIG;
  const eslint = `module.exports = [{ ...${JSON.stringify(plain)}, plugins: { "${Object.keys(plugins)}": ${load("eslint-plugin-jsx-a11y")} },
    languageOptions: { parser: ${load("typescript-eslint")}.parser, parserOptions: ${JSON.stringify(languageOptions.parserOptions)} } }];`;
  writeFileSync(path.join(folder, "eslint.config.cjs"), eslint);
  const linter = { rules: { recommended: false, a11y: "error" } };
  writeFileSync(path.join(folder, "biome.json"), JSON.stringify({ files: { includes: STOCK_CONFIG.files }, linter }));
}

/** Turns on oxlint's jsx-a11y rules and no others. */
export function oxlintArguments() {
  const off = ["unicorn", "oxc", "typescript"].map((plugin) => `--disable-${plugin}-plugin`);
  const listed = execFileSync(peerCommand("oxlint"), ["--rules", "--format", "json"], { encoding: "utf8" });
  const rules = JSON.parse(listed).filter(
    ({ scope, value }) => /jsx.a11y/.test(scope) && STOCK_CONFIG.rules[`jsx-a11y/${value}`],
  );
  const isOn = ({ value }) => [STOCK_CONFIG.rules[`jsx-a11y/${value}`]].flat()[0] !== "off";
  return [
    ...off,
    "--jsx-a11y-plugin",
    "-A",
    "all",
    ...rules.filter(isOn).flatMap(({ value }) => ["-W", `jsx-a11y/${value}`]),
  ];
}
