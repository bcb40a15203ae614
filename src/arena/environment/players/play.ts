import { messageOf } from "../../../core/errors";
import { ConfigError } from "../../../workspace/config/error";
import { Arena, Seat } from "../arena";
import { ArenaError } from "../errors";
import type { Action } from "../schemas";
import { FIXED_TASKS, TASK_IDS } from "../tasks";
import type { Player } from "./player";

export interface Score {
  task: string;
  steps: number;
  /** That of the last page that was accepted. */
  reward: number;
  /** Why the player could not go on. */
  failure?: string;
}

export interface PlayOptions {
  tasks?: string[];
  seed?: number;
  browser?: string;
  signal?: AbortSignal;
  log: (line: string) => void;
}

/** Plays each task once, and logs it in OpenEnv's baseline format. */
export async function play(player: Player, options: PlayOptions): Promise<Score[]> {
  const { tasks = FIXED_TASKS.map(({ id }) => id), browser, signal } = options;
  const arena = new Arena({ browser, idleSeconds: 0 });
  try {
    const unknown = tasks.find((id) => !TASK_IDS.includes(id));
    if (unknown) throw new ConfigError(`There is no task ${unknown}. The tasks are ${TASK_IDS.join(", ")}.`);
    await arena.open();
    const [seat, scores] = [new Seat(), [] as Score[]];
    for (const task of tasks) if (!signal?.aborted) scores.push(await playTask(arena, seat, task, player, options));
    return scores;
  } finally {
    await Promise.all([arena.close(), player.close?.()]);
  }
}

async function playTask(arena: Arena, seat: Seat, task: string, player: Player, options: PlayOptions): Promise<Score> {
  const { seed, signal, log } = options;
  log(`[START] task=${task} env=a11y-fixer model=${player.name}`);
  let result = await arena.reset(seat, { task_id: task, seed });
  const { task_description = "", max_steps = 0 } = arena.state(seat);
  const score: Score = { task, steps: 0, reward: 0 };
  const rewards: string[] = [];

  while (!result.done && score.steps < max_steps && !score.failure && !signal?.aborted) {
    let action: Action | undefined;
    let error: string | undefined;
    try {
      action = await player.act(result.observation, task_description);
      if (!action) break;
      result = await arena.step(seat, action);
      error = arena.state(seat).rejection?.[0];
    } catch (thrown) {
      error = messageOf(thrown);
      // A bad action costs a turn. Anything else is no fault of the player's.
      if (!(thrown instanceof ArenaError && thrown.code === "VALIDATION_ERROR")) score.failure = error;
    }
    if (!error) score.reward = result.reward;
    const reward = (error ? 0 : result.reward).toFixed(2);
    rewards.push(reward);
    const line = `step=${++score.steps} action=${describe(action)} reward=${reward} done=${result.done} error=${error ?? "null"}`;
    log(`[STEP] ${line.replace(/\s+/g, " ")}`);
  }
  log(`[END] success=${score.reward === 1} steps=${score.steps} rewards=${rewards.join(",")}`);
  return score;
}

function describe(action: Action | undefined): string {
  if (!action) return "null";
  if ("fixed_html" in action) return `fixed_html(${action.fixed_html.length})`;
  return `${action.action_type}(${action.attribute ?? "text"})`;
}
