/** The graded environment's defaults. They stand apart so that `--help` can show them without loading the server. */
export const ARENA_DEFAULTS = { maxEpisodes: 32, idleSeconds: 600, timeoutSeconds: 20 };
