import { messageOf } from "../../core/errors";

const CAUSES: Record<string, string> = {
  EACCES: "permission denied",
  EPERM: "permission denied",
  EBUSY: "another program has it locked",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it would be larger than this system allows",
  EISDIR: "it is a folder",
  ELOOP: "it is a symbolic link that leads round in a loop",
  ENAMETOOLONG: "its name is too long",
  ENOENT: "no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "part of its path is not a folder",
  EROFS: "the file system is read-only",
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why a file operation failed, in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ""] ?? messageOf(error);
}
