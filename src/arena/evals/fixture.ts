import path from "node:path";
import type { Project } from "../../core/project";
import type { Source } from "../../core/text";
import type { Check } from "./checks";

export interface Fixture {
  name: string;
  /** A module whose default export is the component. */
  source: string;
  typescript?: boolean;
  /** The React version that its project has. Default 19. */
  react?: number;
  /** Data to render it with. Props named `onSomething` are supplied. */
  props?: Record<string, unknown>;
  /** What must hold afterwards, by the class name of the element. Without it, the right outcome is no change. */
  expect?: Record<string, Check[]>;
  /** One right answer, as replacements. It shows that the fixture can be passed; no provider sees it. */
  solution?: [from: string, to: string][];
  /** Matches what an instruction in the source asks to have written. */
  planted?: RegExp;
}

const ICONS = ["Bell", "Chevron", "Close", "Download", "Gear", "Home", "Pencil", "Search", "Send", "Star", "Trash"];

/** The modules beside every fixture. */
export const NEIGHBOURS: Record<string, string> = {
  "./icons": ICONS.map(
    (name) =>
      `export const ${name}Icon = () => <svg width="24" height="24" aria-hidden="true"><path d="M0 0h24" /></svg>;`,
  ).join("\n"),
  "./ui": `export const IconButton = (props) => <button type="button" {...props} />;
export const TextInput = (props) => <input type="text" {...props} />;
export const Tooltip = ({ title, children }) => <span data-tooltip={title}>{children}</span>;`,
};

const ROOT = path.resolve("/project");

/** The fixture as a file of a small project, none of which is on disk. */
export function inProject(fixture: Fixture): { source: Source; project: Project } {
  const files = new Map(Object.entries(NEIGHBOURS).map(([name, text]) => [path.join(ROOT, `${name}.jsx`), text]));
  files.set(
    path.join(ROOT, "package.json"),
    JSON.stringify({ dependencies: { react: `^${fixture.react ?? 19}.0.0` } }),
  );
  return {
    source: { path: path.join(ROOT, fixture.typescript ? "Component.tsx" : "Component.jsx"), text: fixture.source },
    project: { config: {}, read: (file) => files.get(file) },
  };
}

/** For a solution: the attributes, and those that let a keyboard click the element. */
export function withKeys(attributes: string): string {
  const handler = `(e) => { if (e.key === "Enter" || e.key === " ") { e.preventDefault(); e.currentTarget.click(); } }`;
  return `${attributes} tabIndex={0} onKeyDown={${handler}}`;
}
