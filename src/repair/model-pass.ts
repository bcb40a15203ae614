import type { ModelCall, ModelFailure } from "../core/model";
import type { Span } from "../core/text";

export interface ModelOptions {
  /** How often a rejected fix goes back with the gate's reasons. Default 1. */
  repairAttempts?: number;
  /** Passes to clear what the linter still finds. Default 2. */
  lintRounds?: number;
  /** Also read components that lint clean. */
  deep?: boolean;
  /** Limits the work to findings that touch this span of the original and, under `deep`, to its component. */
  only?: Span;
}

export interface ModelWork {
  calls: ModelCall[];
  lintRounds: number;
  repairAttempts: number;
  /** Repair passes that ended in an accepted fix. */
  repairsRecovered: number;
  /** What cut the work short. Fixes accepted before it stand. */
  failure?: ModelFailure;
}

/** What the first round would send, for telling the user before anything leaves the machine. */
export interface ModelPlan {
  components: number;
  promptTokens: number;
  completionTokens: number;
}

export const NO_MODEL_WORK: ModelWork = { calls: [], lintRounds: 0, repairAttempts: 0, repairsRecovered: 0 };
