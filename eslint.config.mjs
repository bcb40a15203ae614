import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const FACES = ["vscode", "cli", "arena"];
const IO_MODULES = ["fs", "fs/*", "child_process", "worker_threads", "net", "http", "https"].map(
  (name) => `node:${name}`,
);

/** Imports point one way: faces → workspace → repair → languages and model → core. */
const LAYERS = {
  core: { pure: true, never: ["jsx", "html", "model", "repair", "workspace", "browser", ...FACES] },
  jsx: { pure: true, never: ["html", "model", "repair", "workspace", "browser", ...FACES] },
  html: { pure: true, never: ["jsx", "model", "repair", "workspace", "browser", ...FACES] },
  model: { never: ["jsx", "html", "repair", "workspace", "browser", ...FACES] },
  repair: { pure: true, never: ["jsx", "html", "workspace", "browser", ...FACES] },
  browser: { never: ["jsx", "model", "repair", "workspace", ...FACES] },
  workspace: { never: FACES },
  vscode: { never: ["cli", "arena"] },
  cli: { never: ["vscode"] },
  arena: { never: ["vscode", "cli"] },
};

function layerRules([layer, { pure, never }]) {
  const patterns = [
    { regex: `^(\\.\\./)+(${never.join("|")})(/|$)`, message: "Imports point one way: see docs/architecture.md." },
    layer !== "vscode" && { regex: "^vscode$", message: "Only src/vscode knows the editor." },
    layer !== "model" && { regex: "^openai(/|$)", message: "Only src/model talks to providers." },
    pure && { group: IO_MODULES, message: "This layer does no I/O: pass in what it needs to read." },
  ];
  return {
    files: [`src/${layer}/**/*.ts`],
    rules: { "no-restricted-imports": ["error", { patterns: patterns.filter(Boolean) }] },
  };
}

export default typescript.config(
  { ignores: ["dist", "wasm", ".cache", ".vscode-test", "test/sample-app", "test/**/fixtures"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["src/**/*.ts", "lint/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/consistent-type-imports": ["error", { disallowTypeAnnotations: false }],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-non-null-assertion": "error",
      "max-lines": ["error", 350],
    },
  },
  ...Object.entries(LAYERS).map(layerRules),
  { files: ["test/**"], languageOptions: { globals: { ...globals.mocha, ...globals.browser } } },
);
