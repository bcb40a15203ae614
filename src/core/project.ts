import type { Severity } from "./finding";
import type { Source } from "./text";

/** What a project says about itself. Plain data, so that it crosses threads. */
export interface ProjectConfig {
  /** Components that are accessible already. */
  primitives?: string[];
  /** House rules for the prompt. */
  rules?: string[];
  /** The tag that a component renders, by the component's name. */
  components?: Record<string, string>;
  /** By rule id. */
  severity?: Record<string, Severity | "off">;
  /** The jsx-a11y rules and `settings["jsx-a11y"]` that the project's own ESLint config gives this file. */
  eslint?: { rules: Record<string, unknown>; settings: Record<string, unknown> };
}

/** All that a language may know beyond the text in hand. */
export interface Project {
  config: ProjectConfig;
  /** Another file's text by its absolute path, or undefined when there is none to read. */
  read(path: string): string | undefined;
  /**
   * A script's ESTree `program` and `comments` from a faster parser, or undefined where it declines. Such a tree serves
   * to find faults and to tell whether any has a fix. No edit is made from it, and the gate never sees it.
   */
  parseQuickly?: (source: Source) => object | undefined;
}

export const NO_PROJECT: Project = { config: {}, read: () => undefined };
