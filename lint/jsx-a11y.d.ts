declare module "eslint-plugin-jsx-a11y" {
  import type { Linter, Rule } from "eslint";

  const plugin: { rules: Record<string, Rule.RuleModule>; configs: { recommended: { rules: Linter.RulesRecord } } };
  export default plugin;
}
