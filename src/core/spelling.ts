import { distance } from "fastest-levenshtein";

/** The one known word that a misspelling can only mean; undefined when there is none, or more than one reading. */
export function onlyReading(word: string, known: readonly string[]): string | undefined {
  const written = normalise(word);
  const tolerance = written.length <= 3 ? 0 : written.length <= 7 ? 1 : 2;
  const scored = known
    .map((candidate) => ({ candidate, edits: editsBetween(written, normalise(candidate)) }))
    .filter(({ edits }) => edits <= tolerance)
    .sort((a, b) => a.edits - b.edits);
  const [best, next] = scored;
  if (!best || best.edits === next?.edits) return undefined;
  // In a short word, one other letter makes another word: `line` is not a slip for `link`.
  const meant = normalise(best.candidate);
  const isAnotherWord = written.length <= 5 && meant.length === written.length && distance(written, meant) === 1;
  return isAnotherWord ? undefined : best.candidate;
}

function normalise(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, "");
}

/** Two letters typed in the wrong order are one slip. */
function editsBetween(written: string, known: string): number {
  for (let at = 0; at < written.length - 1 && written !== known; at++) {
    if (written.slice(0, at) + written.charAt(at + 1) + written.charAt(at) + written.slice(at + 2) === known) return 1;
  }
  return distance(written, known);
}
