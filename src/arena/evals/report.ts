import { formatCost } from "../../model/providers/cost";
import { MISNAMED } from "./checks";

/** One fixture's result. The field names are those of the `--json` file. */
export interface EvalResult {
  name: string;
  category: string;
  /** `fixed` and `missed` are for a fixture with a fault; `kept` and `false-positive` for one to leave alone. */
  outcome: "fixed" | "missed" | "kept" | "false-positive" | "harmed" | "error";
  needs_fix: boolean;
  changed: boolean;
  shortfalls: string[];
  harm: string[];
  /** Why findings were left, why the gate refused a fix, or how the provider failed. */
  reasons: string[];
  /** Fixes that the gate refused. */
  rejected: number;
  /** The axe-core rules that the changed component breaks, under `--axe`. */
  axe_violations?: string[];
  model_calls: number;
  prompt_tokens: number;
  completion_tokens: number;
  /** The delivered text, where it differs. */
  output?: string;
}

/** A rate is null when no fixture counts towards it. */
export interface Rates {
  fix_rate: number | null;
  false_positive_rate: number | null;
  regression_rate: number | null;
  axe_clean_rate: number | null;
}

export interface EvalReport extends Rates {
  version: 1;
  provider: string;
  model: string | null;
  /** Fixtures in which an element was given a name that does not say what it does. They count as missed. */
  misnamed: number;
  prompt_tokens: number;
  completion_tokens: number;
  /** US dollars, or null when the price is unknown. */
  estimated_cost: number | null;
  interrupted: boolean;
  /** The provider's failure that ended the run early. */
  failure?: string;
  fixtures: EvalResult[];
}

type Tally = [count: number, of: number];

function tallies(results: EvalResult[]): Record<keyof Rates, Tally> {
  const tally = (counts: (it: EvalResult) => boolean, among: (it: EvalResult) => boolean): Tally => {
    const counted = results.filter(among);
    return [counted.filter(counts).length, counted.length];
  };
  return {
    fix_rate: tally(
      (it) => it.outcome === "fixed",
      (it) => it.needs_fix,
    ),
    // A model that never answered has not shown that it leaves clean code alone.
    false_positive_rate: tally(
      (it) => it.changed,
      (it) => !it.needs_fix && it.outcome !== "error",
    ),
    regression_rate: tally(
      (it) => it.harm.length > 0,
      () => true,
    ),
    axe_clean_rate: tally(
      (it) => it.axe_violations?.length === 0,
      (it) => it.axe_violations !== undefined,
    ),
  };
}

export function scoresOf(results: EvalResult[]): Rates & Pick<EvalReport, "misnamed"> {
  const rates = Object.entries(tallies(results)).map(([name, [count, of]]) => [name, of > 0 ? count / of : null]);
  const misnamed = results.filter(
    ({ changed, shortfalls }) => changed && shortfalls.some((it) => it.includes(MISNAMED)),
  );
  return { ...(Object.fromEntries(rates) as Rates), misnamed: misnamed.length };
}

/** No threshold excuses harm or a run that did not finish. */
export function meetsThreshold(report: EvalReport, threshold: number): boolean {
  if (report.interrupted || report.failure !== undefined || report.regression_rate) return false;
  const scores = [report.fix_rate, report.axe_clean_rate, 1 - (report.false_positive_rate ?? 0)];
  return scores.every((score) => score === null || score >= threshold - Number.EPSILON);
}

export function formatEvalResult(result: EvalResult): string {
  const { outcome, category, name, harm, shortfalls, reasons, axe_violations: violations = [] } = result;
  const [why] = outcome === "error" ? reasons : outcome === "missed" ? [...shortfalls, ...reasons] : harm;
  const notes = [why ?? [], violations.length > 0 ? `axe: ${violations.join(", ")}` : []].flat().join("; ");
  // A note may quote the model.
  return `${outcome.padEnd(14)} ${category}/${name}${notes && `: ${notes.replace(/\p{Cc}+/gu, " ")}`}`;
}

export function formatEvalReport(report: EvalReport): string {
  const { fixtures, provider, model } = report;
  const row = (label: string, value: string): string => `  ${label.padEnd(20)} ${value}`;
  const categories = [...new Set(fixtures.map(({ category }) => category))].map((category) => {
    const results = fixtures.filter((it) => it.category === category);
    const passed = results.filter(({ outcome }) => outcome === "fixed" || outcome === "kept");
    return row(category, `${passed.length} of ${results.length} passed`);
  });
  const rates = Object.entries(tallies(fixtures)).map(([name, [count, of]]) =>
    row(name, of > 0 ? `${(count / of).toFixed(3)}  (${count} of ${of})` : "not measured"),
  );
  const cost = formatCost(report.estimated_cost ?? undefined);
  return [
    `${fixtures.length} fixtures, provider ${provider}${model ? `, model ${model}` : ""}`,
    ...categories,
    "",
    ...rates,
    row("wrongly named", String(report.misnamed)),
    row("refused by the gate", String(fixtures.reduce((sum, { rejected }) => sum + rejected, 0))),
    row("provider errors", String(fixtures.filter(({ outcome }) => outcome === "error").length)),
    row("tokens", `${report.prompt_tokens} in, ${report.completion_tokens} out; estimated cost ${cost}`),
    ...(report.failure === undefined ? [] : ["", `Stopped early: ${report.failure}`]),
    ...(report.interrupted ? ["", "Interrupted: the rates cover only the fixtures that finished."] : []),
  ].join("\n");
}
