/**
 * About how many tokens a text takes, without a tokenizer's megabytes of tables. It errs on the high side: a short
 * word, a few digits, a pair of marks, a line's indentation and a letter outside ASCII count one each.
 */
export function estimateTokens(text: string): number {
  return text.match(/ ?(?:[A-Z]?[a-z]{1,7}|[A-Z]{1,3}|\d{1,2}|[!-/:-@[-`{-~]{1,2})|\s{1,24}|[^]/g)?.length ?? 0;
}
