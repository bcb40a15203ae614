import { rmSync } from "node:fs";
import type { Repository } from "./repository";

/** Names the commit's own tree, so that a commit which someone has amended no longer counts as ours. */
const TRAILER = "A11y-Fixer-Tree";

export interface FixedFile {
  /** From the repository's root. */
  name: string;
  mode: string;
  text: string;
}

/** Makes a commit on top of HEAD in an index of its own, so that there is nothing to put back after a failure. */
export async function commitFixes(repository: Repository, files: FixedFile[], message: string): Promise<string> {
  const env = { GIT_INDEX_FILE: await repository.privatePath(`a11y-fixer-index-${process.pid}`) };
  let tree: string;
  try {
    const entries: string[] = [];
    for (const { name, mode, text } of files) {
      // With the path, git applies the file's line-end and filter settings.
      const blob = await repository.git(["hash-object", "-w", "--stdin", `--path=${name}`], { input: text });
      const kept = (await hadCrlf(repository, name)) ? await storeRaw(repository, text) : blob;
      entries.push(`${mode} ${kept}\t${name}\0`);
    }
    await repository.git(["read-tree", repository.head], { env });
    await repository.git(["update-index", "-z", "--index-info"], { env, input: entries.join("") });
    tree = await repository.git(["write-tree"], { env });
  } finally {
    rmSync(env.GIT_INDEX_FILE, { force: true });
  }

  const sign = (await repository.ask("config", "--type=bool", "commit.gpgSign")) === "true" ? ["-S"] : [];
  return repository.git(["commit-tree", ...sign, "-p", repository.head, tree], {
    input: `${message}\n\n${TRAILER}: ${tree}\n`,
    env: await fallbackIdentity(repository),
  });
}

/** The commits up to `tip` that are neither ours nor reachable from those that are kept, a line each. */
export async function foreignCommits(repository: Repository, tip: string, kept: string[]): Promise<string[]> {
  const format = `--format=%T%x00%(trailers:key=${TRAILER},valueonly,separator=%x2C)%x00%h %s`;
  const log = await repository.git(["log", "--no-show-signature", format, tip, "--not", ...kept, "--"]);
  const commits = log
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split("\0"));
  return commits.flatMap(([tree, claimed, title = ""]) => (tree === claimed ? [] : title));
}

/** `git add` leaves the line ends of such a file alone; `hash-object` would change every one of them. */
async function hadCrlf(repository: Repository, name: string): Promise<boolean> {
  return /^i\/(crlf|mixed)/.test(await repository.git(["ls-files", "--eol", "--", `:(literal)${name}`]));
}

function storeRaw(repository: Repository, text: string): Promise<string> {
  return repository.git(["hash-object", "-w", "--stdin", "--no-filters"], { input: text });
}

/** A CI machine often has no git identity. */
async function fallbackIdentity(repository: Repository): Promise<Record<string, string>> {
  const identity: Record<string, string> = {};
  for (const role of ["GIT_AUTHOR", "GIT_COMMITTER"]) {
    if (await repository.ask("var", `${role}_IDENT`)) continue;
    identity[`${role}_NAME`] = "a11y-fixer";
    identity[`${role}_EMAIL`] = "a11y-fixer@example.invalid";
  }
  return identity;
}
