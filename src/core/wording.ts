import { leave, type Refusal } from "./proposal";

const ADDRESS = /(?:[\w.+-]+@)?[\p{L}\d-]+(?:\.[\p{L}\d-]+)*\.(?!js\b)[a-z]{2,}\b/giu;
const IDENTIFIER = /^[a-z\d]+([-_][a-z\d]+)+$/;

/**
 * Why words that a model wrote are no name. The gate does not judge wording, and a name is the one place where an
 * instruction planted in the source could still reach a listener. `own` is the markup of the element that they name.
 */
export function objectionToWords(words: string, own: string): Refusal | undefined {
  const address = words.match(ADDRESS)?.find((it) => !own.toLowerCase().includes(it.toLowerCase()));
  if (address) return leave(`the name holds the address ${address}, which is not the element's own`);
  return IDENTIFIER.test(words) ? leave(`"${words}" is an identifier, and a name is words`) : undefined;
}

/** A list of words, written as one text. */
export function oneOf(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}

/** A whole number with commas. The first call of `toLocaleString` holds its thread for 40 ms. */
export function figure(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${figure(amount)} ${amount === 1 ? noun : plural}`;
}
