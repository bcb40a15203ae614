import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { Project, ProjectConfig } from "../core/project";

/** The other files that a result relied on: each one's content hash, or null where its absence mattered. */
export type Dependencies = Record<string, string | null>;

const LARGEST_NEIGHBOUR_BYTES = 2_000_000;

/** Reads a document's neighbours from disk, once each, and remembers which it read. */
export class DiskProject implements Project {
  private readonly texts = new Map<string, string | undefined>();

  constructor(readonly config: ProjectConfig = {}) {}

  read(file: string): string | undefined {
    if (!this.texts.has(file)) this.texts.set(file, readNeighbour(file));
    return this.texts.get(file);
  }

  get dependencies(): Dependencies {
    return Object.fromEntries([...this.texts].map(([file, text]) => [file, text === undefined ? null : hashOf(text)]));
  }
}

export function readNeighbour(file: string): string | undefined {
  // A relative path belongs to a text that is not on disk, which has no neighbours.
  if (!path.isAbsolute(file)) return undefined;
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats?.isFile() && stats.size <= LARGEST_NEIGHBOUR_BYTES ? readFileSync(file, "utf8") : undefined;
  } catch {
    // What cannot be read is code that we cannot see, and the rules stay silent about that.
    return undefined;
  }
}

export function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}
