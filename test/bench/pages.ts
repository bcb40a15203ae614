// The page benchmarks' input: real HTML templates from npm, unpacked into an ignored folder on first use.
import { existsSync } from "node:fs";
import path from "node:path";
import { unpack } from "./corpus";

export const PAGES_ROOT = path.resolve(__dirname, "../../.cache/pages");

const PACKAGES = [
  ["startbootstrap-sb-admin-2", "4.1.4", ["index", "login", "register", "tables", "buttons", "cards"]],
  [
    "admin-lte",
    "3.2.0",
    [
      "index",
      "starter",
      "pages/forms/general",
      "pages/tables/simple",
      "pages/examples/login",
      "pages/examples/profile",
    ],
  ],
  ["startbootstrap-clean-blog", "6.0.9", ["dist/index", "dist/about", "dist/contact", "dist/post"]],
  ["startbootstrap-agency", "7.0.12", ["dist/index"]],
] as const;

/** Each package with its unpacked `root` and the `files` to audit there, as absolute paths. */
export function sites() {
  return PACKAGES.map(([name, version, pages]) => {
    const root = path.join(PAGES_ROOT, `${name}-${version}`);
    if (!existsSync(root)) unpack(`${name}@${version}`, root);
    return { name, root, files: pages.map((page) => path.join(root, `${page}.html`)) };
  });
}

export function pageFiles() {
  return sites().flatMap(({ files }) => files);
}
