import type { Usage } from "../../core/model";
import { type Price, PROVIDERS } from "./catalogue";
import type { Endpoint } from "./endpoint";

/** Estimated US dollars, or undefined when the price is unknown. The user's own prices, by model, come first. */
export function costOf(
  { provider, model = "" }: Pick<Endpoint, "provider" | "model">,
  usage: Usage,
  prices: Record<string, Price> = {},
): number | undefined {
  const table = new Map(Object.entries({ ...PROVIDERS[provider].prices, ...prices }));
  const price = table.get(model) ?? table.get(model.replace(/-\d{4}-\d\d-\d\d$/, ""));
  return price && (usage.promptTokens * price.input + usage.completionTokens * price.output) / 1e6;
}

export function formatCost(dollars: number | undefined): string {
  if (dollars === undefined) return "unknown";
  if (dollars > 0 && dollars < 0.0001) return "under $0.0001";
  return `$${dollars.toFixed(dollars > 0 && dollars < 0.1 ? 4 : 2)}`;
}
