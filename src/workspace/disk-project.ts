import { hash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { Project, ProjectConfig } from "../core/project";

/** The other files that a result relied on: each one's content hash, or null where its absence mattered. */
export type Dependencies = Record<string, string | null>;

const LARGEST_NEIGHBOUR_BYTES = 2_000_000;

/** Files as they were when each was first asked for. */
export class Snapshot {
  private readonly texts = new Map<string, string | undefined>();
  private readonly hashes = new Map<string, string | null>();

  read(file: string): string | undefined {
    if (!this.texts.has(file)) this.texts.set(file, readNeighbour(file));
    return this.texts.get(file);
  }

  hashOf(file: string): string | null {
    if (!this.hashes.has(file)) {
      const text = this.read(file);
      this.hashes.set(file, text === undefined ? null : hashOf(text));
    }
    return this.hashes.get(file) ?? null;
  }

  forget(file: string): void {
    this.texts.delete(file);
    this.hashes.delete(file);
  }
}

/** Reads a document's neighbours from disk, once each, and remembers which it read. */
export class DiskProject implements Project {
  private readonly asked = new Set<string>();

  constructor(
    readonly config: ProjectConfig = {},
    private readonly snapshot = new Snapshot(),
  ) {}

  read(file: string): string | undefined {
    this.asked.add(file);
    return this.snapshot.read(file);
  }

  get dependencies(): Dependencies {
    return Object.fromEntries([...this.asked].map((file) => [file, this.snapshot.hashOf(file)]));
  }
}

function readNeighbour(file: string): string | undefined {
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
  return hash("sha256", text, "base64url");
}
