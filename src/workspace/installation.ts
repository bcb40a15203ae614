import path from "node:path";

// Bundles sit in dist/, one level below the package; this file, when run from source, sits two below.
const ROOT = path.resolve(__dirname, path.basename(__dirname) === "dist" ? ".." : "../..");

/** A file that ships with the product. */
export function installedPath(...parts: string[]): string {
  return path.join(ROOT, ...parts);
}
