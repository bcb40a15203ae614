export { ConfigError } from "./error";
export { CONFIG_FILE_NAMES, defaultConfig, loadConfig, type WorkspaceConfig } from "./load";
export { withRuleOff } from "./rule-off";
