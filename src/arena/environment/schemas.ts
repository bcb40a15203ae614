import { z } from "zod";
import { ArenaError } from "./errors";

export const LONGEST_PAGE = 200_000;

const pageText = z.string().max(LONGEST_PAGE, `is over the limit of ${LONGEST_PAGE} characters`);

export const ResetRequest = z.object({
  task_id: z.string().max(200).nullish(),
  seed: z.int().nonnegative().nullish(),
  episode_id: z.string().min(1).max(255).nullish(),
});

export const PageAction = z.object({ fixed_html: pageText.describe("The whole page, fixed") });

export const PatchAction = z.object({
  action_type: z.enum([
    "add_attribute",
    "update_attribute",
    "replace_text",
    "addattribute",
    "updateattribute",
    "replacetext",
  ]),
  css_selector: z.string().max(1000).describe("The first element that it matches is changed"),
  attribute: z.string().max(100).nullish(),
  new_value: pageText,
});

const Violation = z.object({
  rule_id: z.string(),
  impact: z.string(),
  description: z.string(),
  help: z.string(),
  help_url: z.string(),
  css_selectors: z.array(z.string()),
  node_count: z.int(),
});

const PageObservation = z.object({
  html_source: z.string(),
  violations: z.array(Violation),
  task_id: z.string(),
  task_description: z.string(),
  violation_count: z.int(),
  violation_summary: z.string(),
});

const PatchObservation = z.object({
  current_html: z.string(),
  audit_issues: z.array(z.object({ code: z.string(), message: z.string(), selector: z.string() })),
  total_issues: z.int(),
});

export const Action = z.union([PageAction, PatchAction]);
export const Observation = z.union([PageObservation, PatchObservation]);
export const Result = z.object({ observation: Observation, reward: z.number(), done: z.boolean() });

export const State = z.object({
  episode_id: z.string().nullable(),
  step_count: z.int(),
  task_id: z.string().optional(),
  task_description: z.string().optional(),
  seed: z.int().optional(),
  max_steps: z.int().optional(),
  done: z.boolean().optional(),
  rejection: z.array(z.string()).optional().describe("Why the last step earned 0"),
});

export type PatchAction = z.infer<typeof PatchAction>;
export type Action = z.infer<typeof Action>;
export type Observation = z.infer<typeof Observation>;
export type Result = z.infer<typeof Result>;
export type State = z.infer<typeof State>;

/** `what` opens the error's message. */
export function validated<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const { success, data, error } = schema.safeParse(value);
  if (success) return data;
  const problems = error.issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": "));
  throw new ArenaError("VALIDATION_ERROR", `${what}. ${problems.join("; ")}.`);
}
