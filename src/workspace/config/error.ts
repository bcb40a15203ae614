import { distance } from "fastest-levenshtein";
import { onlyReading } from "../../core/spelling";

/** Settings that cannot be used: a file, an option or a path. The message names which, and what to do. */
export class ConfigError extends Error {
  override name = "ConfigError";
}

/** A closing sentence for a message about an unknown word: its likely spelling, or else the choices if they are few. */
export function hintFor(word: string, known: readonly string[]): string {
  const near = known.filter((candidate) => distance(word.toLowerCase(), candidate) <= 2 || word.startsWith(candidate));
  const reading = onlyReading(word, known) ?? (near.length === 1 ? near[0] : undefined);
  if (reading) return ` Did you mean "${reading}"?`;
  return known.length <= 12 ? ` Choose from ${known.join(", ")}.` : "";
}
