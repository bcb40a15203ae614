// The benchmarks' input: real React source from npm, unpacked into an ignored folder on first use.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import path from "node:path";

export const CORPUS_ROOT = path.resolve(__dirname, "../../.cache/corpus");

const PACKAGES = [
  ["material-dashboard-react", "1.10.0", "src"],
  ["argon-design-system-react", "1.1.0", "src"],
  ["ra-ui-materialui", "5.15.4", "src"],
  ["@plone/volto", "19.3.0", "src"],
  ["react-chat-elements", "12.0.18", "src"],
  ["@blueprintjs/core", "6.20.0", "src"],
  ["react-planner", "2.0.6", "src"],
  ["keystone", "4.2.1", "fields"],
  ["@evershop/evershop", "2.2.1", "src"],
  ["terriajs", "8.7.11", "lib/ReactViews"],
  ["higlass", "2.3.5", "app/scripts"],
];

const NOT_PRODUCT_CODE = /(^|\/)(tests?|__tests__|__mocks__|node_modules)\/|(^|[./])(test|spec|story|stories)\./;

/** Each package with its unpacked `root`, its source `folder` and the `files` to check there, as absolute paths. */
export function corpus() {
  return PACKAGES.map(([name, version, source]) => {
    const root = path.join(CORPUS_ROOT, `${name.replace("@", "").replace("/", "-")}-${version}`);
    if (!existsSync(root)) unpack(`${name}@${version}`, root);
    const folder = path.join(root, source);
    const files = readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && /\.(js|jsx|tsx)$/.test(entry.name))
      .map((entry) => path.join(entry.parentPath, entry.name))
      .filter((file) => !NOT_PRODUCT_CODE.test(path.relative(folder, file).replaceAll(path.sep, "/")))
      .sort();
    return { name, root, folder, files };
  });
}

export function corpusFiles() {
  return corpus().flatMap(({ files }) => files);
}

/** Copies the files to check and all that their imports may lead to. Returns the folders to check, relative to `to`. */
export function copyCorpus(to) {
  return corpus().map(({ root, folder, files }) => {
    const checked = new Set(files);
    const isNeeded = (file) =>
      file.startsWith(folder + path.sep)
        ? checked.has(file) || file.endsWith(".ts")
        : /\.[jt]sx?$|(package|[jt]sconfig.*)\.json$/.test(file);
    for (const entry of readdirSync(root, { recursive: true, withFileTypes: true })) {
      const file = path.join(entry.parentPath, entry.name);
      if (entry.isFile() && isNeeded(file)) cpSync(file, path.join(to, path.relative(CORPUS_ROOT, file)));
    }
    return path.relative(CORPUS_ROOT, folder);
  });
}

export function unpack(spec, root) {
  const scratch = `${root}.partial`;
  mkdirSync(scratch, { recursive: true });
  const run = (command, ...args) =>
    execFileSync(command, args, { cwd: scratch, encoding: "utf8", shell: process.platform === "win32" });
  run("tar", "xzf", run("npm", "pack", "--silent", spec).trim());
  renameSync(path.join(scratch, "package"), root);
  rmSync(scratch, { recursive: true });
}
