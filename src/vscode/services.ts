import type { Engine } from "../workspace/engine/engine";
import type { Batch } from "./batch/batch";
import type { Findings } from "./findings/store";
import type { Models } from "./model/models";
import type { Projects } from "./projects";
import type { Diffs } from "./review/diffs";

/** The long-lived parts that commands work with. */
export interface Services {
  /** For what a person is waiting on. A batch starts threads of its own, so it never holds this up. */
  engine: Engine;
  projects: Projects;
  findings: Findings;
  batch: Batch;
  diffs: Diffs;
  models: Models;
}
