import path from "node:path";
import { repositoryRootOf } from "../files/gitignore";
import { isWithin } from "../files/paths";

/** The only folder from which a page may load files: its repository, else the first of `folders` that holds it. */
export function siteRootOf(page: string, folders: string[]): string {
  const folder = path.dirname(page);
  return repositoryRootOf(folder) ?? folders.find((candidate) => isWithin(candidate, page)) ?? folder;
}
