import { readFile, realpath, stat } from "node:fs/promises";
import path from "node:path";
import type { Site } from "./types";

/** Pages are served from a name that no resolver knows, so a request that escaped us would reach nothing. */
export const ORIGIN = "https://a11y-fixer.invalid";

export interface SiteFile {
  path: string;
  body: Buffer;
}

export function urlOf(site: Site | undefined): string {
  const parts = site ? path.relative(site.root, site.path).split(path.sep) : ["index.html"];
  return `${ORIGIN}/${parts.map(encodeURIComponent).join("/")}`;
}

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

/** The project's file for a URL. Any folder above the page may be the web root that `/css/site.css` starts from. */
export async function readSiteFile(site: Site, url: URL): Promise<SiteFile | undefined> {
  const wanted = decoded(url.pathname);
  if (wanted === undefined) return undefined;

  const folders = [site.root];
  for (let folder = path.dirname(site.path); path.relative(site.root, folder) !== ""; folder = path.dirname(folder)) {
    if (!isInside(site.root, folder)) break;
    folders.push(folder);
  }
  for (const folder of folders) {
    const file = path.join(folder, wanted);
    if (!mayBeServed(site.root, file)) continue;
    const text = site.overlay?.get(file);
    const body = text === undefined ? await readServable(site.root, file) : Buffer.from(text);
    if (body) return { path: file, body };
  }
  return undefined;
}

/** A page has no use for .env or .git, and with the network allowed it could send them away. */
function mayBeServed(root: string, file: string): boolean {
  return isInside(root, file) && !/(^|[\\/])(\.git[\\/]|\.[^\\/]*$)/.test(path.relative(root, file));
}

async function readServable(root: string, file: string): Promise<Buffer | undefined> {
  try {
    const [realRoot, real] = await Promise.all([realpath(root), realpath(file)]);
    if (!mayBeServed(realRoot, real) || !(await stat(real)).isFile()) return undefined;
    return await readFile(real);
  } catch {
    return undefined;
  }
}

function decoded(pathname: string): string | undefined {
  try {
    return decodeURIComponent(pathname);
  } catch {
    return undefined;
  }
}
