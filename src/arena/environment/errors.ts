export type ErrorCode = "INVALID_JSON" | "UNKNOWN_TYPE" | "VALIDATION_ERROR" | "EXECUTION_ERROR" | "CAPACITY_REACHED";

/** A request that was not carried out. The episode is as it was before. */
export class ArenaError extends Error {
  override name = "ArenaError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** For HTTP. */
    readonly status = code === "CAPACITY_REACHED" ? 503 : 422,
  ) {
    super(message);
  }
}
