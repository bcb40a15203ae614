import { wcagLuminance } from "culori";
import { memoise } from "../../core/memoise";
import { type Colour, contrast, distance, waysFrom } from "./colour";
import type { Declaration } from "./declarations";
import { type Cause, causesOf, paint, type Palette, type Sample } from "./samples";
import type { Role } from "./survey";

/** A new colour for one declaration. */
export interface Move {
  declaration: Declaration;
  role: Role;
  colour: Colour;
}

export interface Problem {
  /** Every text on the pages, since none may get worse. */
  samples: Sample[];
  /** Those to mend. */
  wanted: ReadonlySet<Sample>;
  banned: ReadonlySet<Declaration>;
  /** The colour that an earlier run chose for a declaration, which is tried first. */
  chosenBefore?: Palette;
}

/** A background covers far more of the screen than its text, so changing it counts for more. */
const BACKGROUND_WEIGHT = 3;
/** Engines differ in how they round, and axe wants the ratio exceeded. */
const MARGIN = 0.005;

/**
 * Each failing text picks the declaration that mends it with the least change. The declaration that most texts picked
 * moves first, as far as they need and no further than its other texts can bear; then the rest pick again.
 */
export function solve({ samples, wanted, banned, chosenBefore }: Problem): Move[] {
  const moves = new Map<Declaration, Move>();
  const palette: Palette = (declaration) => moves.get(declaration)?.colour;
  const trying =
    (declaration: Declaration, colour: Colour): Palette =>
    (asked) =>
      asked === declaration ? colour : palette(asked);

  const kinds = distinct(samples, wanted);
  const waysOf = memoise(waysFrom);
  const users = memoise((declaration: Declaration) =>
    kinds.map(({ sample }) => sample).filter((sample) => causesOf(sample).some((it) => it.declaration === declaration)),
  );

  /** Each way that a cause can move, cut off where it starts to harm a text. */
  const openWays = ({ declaration, colour }: Cause): Colour[][] => {
    const now = users(declaration).map((sample) => ({ sample, ...measure(sample, palette) }));
    const harms = (candidate: Colour): boolean =>
      now.some(({ sample, ratio, isDarkOnLight }) => {
        const after = measure(sample, trying(declaration, candidate));
        return after.ratio < Math.min(ratio, sample.required + MARGIN) || after.isDarkOnLight !== isDarkOnLight;
      });
    return waysOf(palette(declaration) ?? chosenBefore?.(declaration) ?? colour).map((way) => {
      const limit = way.findIndex(harms);
      return limit < 0 ? way : way.slice(0, limit);
    });
  };
  const open = new Map<Declaration, Colour[][]>();

  const cheapestFor = (sample: Sample): Pick | undefined => {
    const now = paint(sample, palette);
    const picks = causesOf(sample).flatMap((cause) => {
      const { declaration, role } = cause;
      if (banned.has(declaration)) return [];
      if (!open.has(declaration)) open.set(declaration, openWays(cause));
      return (open.get(declaration) ?? []).flatMap((way) => {
        const step = way.findIndex((colour) => passes(sample, trying(declaration, colour)));
        const colour = way[step];
        if (!colour) return [];
        const moved = distance(now[role], paint(sample, trying(declaration, colour))[role]);
        return [{ declaration, role, colour, way, step, cost: role === "text" ? moved : moved * BACKGROUND_WEIGHT }];
      });
    });
    return picks.sort((a, b) => a.cost - b.cost)[0];
  };

  for (;;) {
    const votes = new Map<Colour[], { furthest: Pick; count: number }>();
    for (const { sample, count } of kinds) {
      const pick = count > 0 && !passes(sample, palette) && cheapestFor(sample);
      if (!pick) continue;
      const { furthest = pick, count: others = 0 } = votes.get(pick.way) ?? {};
      votes.set(pick.way, { furthest: pick.step > furthest.step ? pick : furthest, count: others + count });
    }
    const [winner] = [...votes.values()].sort((a, b) => b.count - a.count);
    if (!winner) return [...moves.values()];

    const { declaration, role, colour } = winner.furthest;
    moves.set(declaration, { declaration, role, colour });
    for (const cause of users(declaration).flatMap(causesOf)) open.delete(cause.declaration);
  }
}

interface Pick extends Move {
  way: Colour[];
  step: number;
  cost: number;
}

function measure(sample: Sample, palette: Palette): { ratio: number; isDarkOnLight: boolean } {
  const { text, background } = paint(sample, palette);
  return { ratio: contrast(text, background), isDarkOnLight: wcagLuminance(text) < wcagLuminance(background) };
}

function passes(sample: Sample, palette: Palette): boolean {
  return measure(sample, palette).ratio >= sample.required + MARGIN;
}

/** One of each kind of sample, with how many of that kind are wanted. A table's cells are all one kind. */
function distinct(samples: Sample[], wanted: ReadonlySet<Sample>): { sample: Sample; count: number }[] {
  let numbered = 0;
  const numberOf = memoise<Declaration, number>(() => numbered++);
  const kinds = new Map<string, { sample: Sample; count: number }>();
  for (const sample of samples) {
    const key = JSON.stringify(sample, (name, value: unknown) =>
      name === "declaration" ? numberOf(value as Declaration) : value,
    );
    const kind = kinds.get(key) ?? { sample, count: 0 };
    if (wanted.has(sample)) kind.count++;
    kinds.set(key, kind);
  }
  return [...kinds.values()];
}
