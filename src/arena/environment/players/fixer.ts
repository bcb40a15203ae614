import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { AskModel } from "../../../core/model";
import { Engine } from "../../../workspace/engine/engine";
import { Renderer } from "../../../workspace/pages/renderer";
import { patchesBetween } from "./patches";
import type { Player } from "./player";

/** Plays as `a11y-fixer --render --write` would fix the page. */
export function fixerPlayer(name: string, browser?: string, ask?: AskModel): Player {
  const engine = new Engine(1);
  const renderer = new Renderer(engine, { executable: browser });
  // An empty project, so that the page finds no files.
  const root = mkdtempSync(path.join(tmpdir(), "a11y-fixer-play-"));

  async function fix(text: string): Promise<string> {
    const job = { path: path.join(root, "page.html"), text };
    const repair = await engine.repair(job, {}, ask);
    if (repair.model.failure) throw new Error(repair.model.failure.message);
    const [page] = (await renderer.repair([{ ...job, root, repair }])).pages;
    if (!page || "error" in page) throw new Error(page?.error);
    return page.repair.text;
  }

  return {
    name,
    async act(observation) {
      if ("current_html" in observation) {
        return patchesBetween(observation.current_html, await fix(observation.current_html))[0];
      }
      const fixed_html = await fix(observation.html_source);
      return fixed_html === observation.html_source ? undefined : { fixed_html };
    },
    async close() {
      await Promise.all([renderer.dispose(), engine.dispose()]);
      rmSync(root, { recursive: true, force: true });
    },
  };
}
