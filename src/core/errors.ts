/** A text that cannot be worked on. The message names the cause and, where there is one, the line. */
export class SourceError extends Error {
  override name = "SourceError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
