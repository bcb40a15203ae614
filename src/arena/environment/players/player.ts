import type { Action, Observation } from "../schemas";

export interface Player {
  name: string;
  /** The next action, or undefined when it has nothing more to try. Throws when it cannot answer. */
  act(observation: Observation, brief: string): Promise<Action | undefined>;
  close?(): Promise<void>;
}
