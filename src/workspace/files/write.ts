import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import path from "node:path";
import { SourceError } from "../../core/errors";
import { causeOf, codeOf } from "./problems";

/**
 * Puts new text in a source file, provided that it still holds the text that was read. A new file has no `before`.
 * Returns the backup's path.
 * Throws a `SourceError` that names the cause, with the file as it was. Synchronous, so that no signal cuts it short.
 */
export function replaceSource(
  file: string,
  before: string | undefined,
  after: string,
  withBackup: boolean,
): string | undefined {
  let backup: string | undefined;
  try {
    if (before === undefined) return void swapIn(file, after, undefined, () => requireAbsent(file));
    const target = fs.realpathSync(file);
    const stats = fs.statSync(target);
    // A rename would get past the file's own permissions, and the superuser gets past `access`.
    if (!(stats.mode & 0o222) || !mayWrite(target)) throw new Error("it is read-only");
    swapIn(target, after, stats, () => {
      if (withBackup) swapIn((backup = freeBackupName(file)), before, stats);
      if (!fs.readFileSync(target).equals(Buffer.from(before))) throw new Error("it changed on disk since it was read");
    });
    return backup;
  } catch (error) {
    if (backup) fs.rmSync(backup, { force: true });
    throw new SourceError(`was not written: ${causeOf(error)}`);
  }
}

/** Writes one of our own files, such as a report, so that no reader sees half of it. */
export function writeWhole(file: string, text: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  // A pipe or a device cannot be replaced.
  if (stats && !stats.isFile()) fs.writeFileSync(file, text);
  else swapIn(stats ? fs.realpathSync(file) : file, text, stats);
}

/** Not write-file-atomic: that takes a short write on a full disk for success, and has no last look before the rename. */
function swapIn(target: string, text: string, like?: fs.Stats, lastLook?: () => void): void {
  const temporary = path.join(path.dirname(target), `.a11y-fixer-${randomBytes(6).toString("hex")}.tmp`);
  const descriptor = fs.openSync(temporary, "wx", like?.mode);
  try {
    try {
      fs.writeFileSync(descriptor, text);
      if (like) copyAccess(descriptor, like);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    lastLook?.();
    fs.renameSync(temporary, target);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

function copyAccess(descriptor: number, { uid, gid, mode }: fs.Stats): void {
  for (const copy of [() => fs.fchownSync(descriptor, uid, gid), () => fs.fchmodSync(descriptor, mode)]) {
    try {
      copy();
    } catch (error) {
      // Only the superuser may give a file away, and some file systems know neither owners nor modes.
      if (!["EPERM", "EINVAL", "ENOSYS", "ENOTSUP"].includes(codeOf(error) ?? "")) throw error;
    }
  }
}

function requireAbsent(file: string): void {
  if (fs.lstatSync(file, { throwIfNoEntry: false })) throw new Error("a file of that name has appeared");
}

function mayWrite(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

function freeBackupName(file: string): string {
  for (let number = 0; ; number++) {
    const name = number === 0 ? `${file}.bak` : `${file}.bak.${number}`;
    if (!fs.lstatSync(name, { throwIfNoEntry: false })) return name;
  }
}
