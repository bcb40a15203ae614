import { messageOf } from "../../core/errors";
import type { Repair } from "../../repair/repair";
import { relativePath } from "../files/paths";
import { siteRootOf } from "../pages/site-root";
import type { PagesRepair } from "../pages/types";
import { analysisOf, effortOf } from "./analysis";
import { type Done, FileTask, type HeldPage, type RunContext } from "./file-task";
import { folderAt } from "./select";

/** Takes the pages that were held back through the browser together, since they may share stylesheets. */
export async function renderPages(held: HeldPage[], paths: readonly string[], context: RunContext): Promise<Done[]> {
  const { config, emit, engine, render, repair, signal } = context;
  const { Renderer } = await import("../pages/renderer");
  const renderer = new Renderer(engine, render);
  const folders = [config.root, ...paths.map((given) => folderAt(given, config.root))];
  const pages = held.map(({ job, repair }) => ({ ...job, repair, root: siteRootOf(job.path, folders) }));
  const onProgress = (message: string): void => emit({ type: "rendering", message });

  let result: PagesRepair;
  try {
    result = await renderer.repair(pages, { provenOnly: repair?.provenOnly, signal, onProgress });
  } catch (error) {
    // What the browser had not checked by then is not delivered.
    if (signal?.aborted) return [];
    return held.map((page) => deliverPage(page, page.repair, messageOf(error)));
  } finally {
    await renderer.dispose();
  }

  const sheets = result.stylesheets.map((sheet) => deliverSheet(sheet, context));
  const lost = sheets.find(({ file }) => file.status === "error")?.file.path;
  const steps = held.map((page, index) => {
    const rendered = result.pages[index];
    if (!rendered || "error" in rendered) return deliverPage(page, page.repair, rendered?.error);
    // The pages' fixes were checked with the new stylesheets, and say nothing true without them.
    if (lost) return deliverPage(page, page.repair, `its rendered fixes were held back, as ${lost} was not changed`);
    emit({
      type: "rendered",
      path: relativePath(config.root, page.job.path),
      notes: rendered.notes,
      checkByEye: rendered.checkByEye,
    });
    return deliverPage(page, rendered.repair);
  });
  if (!lost) emit({ type: "recoloured", colours: result.colours });
  return [...sheets, ...steps];
}

function deliverPage({ task, job, repair: { model } }: HeldPage, repair: Repair, error?: string): Done {
  const effort = effortOf(model);
  const facts = { ...effort, error: error ?? effort.error };
  return task.deliverChange({ before: job.text, after: repair.text }, analysisOf(job.text, repair), facts);
}

function deliverSheet(
  { path: file, original, text, fix }: PagesRepair["stylesheets"][number],
  context: RunContext,
): Done {
  const task = new FileTask(file, context);
  if (original !== undefined && context.admits?.(file) === false)
    return task.fail("needs a fix, but git does not track it");
  const repair = { fixes: [fix], rejections: [], outcomes: [], findingsAfter: 0 };
  return task.deliverChange({ before: original, after: text }, analysisOf(original ?? "", repair), {});
}
