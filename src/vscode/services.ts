import type { Engine } from "../workspace/engine/engine";
import type { RendererThread } from "../workspace/pages/thread";
import type { Batch } from "./batch/batch";
import type { Findings } from "./findings/store";
import type { Models } from "./model/models";
import type { Audits } from "./pages/audits";
import type { Projects } from "./projects";
import type { Diffs } from "./review/diffs";

/** The long-lived parts that commands work with. */
export interface Services {
  /** For what a person is waiting on. A batch starts threads of its own, so it never holds this up. */
  engine: Engine;
  renderer: RendererThread;
  audits: Audits;
  projects: Projects;
  findings: Findings;
  batch: Batch;
  diffs: Diffs;
  models: Models;
}
