import { createHash } from "node:crypto";
import { probeDropdown, probeModal, type Probe } from "../grading/probes";
import { CLINIC, FERRY, SEEDS, TRAILS } from "../pages/sites";
import { dropdownPage, modalPage } from "../pages/widgets";
import { type FaultKind, faultsFor, plant } from "./faults";

export interface Task {
  id: string;
  /** A `page` task takes the whole page at each step, and a `patch` task one small edit. */
  kind: "page" | "patch";
  description: string;
  html: string;
  /** A page that scores 1. It is never sent to a player. */
  solution: string;
  probe?: Probe;
}

export const MOST_STEPS = { page: 5, patch: 15 };
export const CLEAN_PAGES = [SEEDS, TRAILS, CLINIC, FERRY];

const TERMS = "Keep every element, word, script and address, hide nothing, and give names that mean something.";

function planted(id: string, kind: Task["kind"], clean: string, kinds: FaultKind[], brief: string): Task {
  return { id, kind, description: `${brief} ${TERMS}`, html: plant(clean, faultsFor(clean, kinds)), solution: clean };
}

function widget(id: string, pageOf: (isSolved: boolean) => string, probe: Probe, brief: string): Task {
  return { id, kind: "patch", description: `${brief} ${TERMS}`, html: pageOf(false), solution: pageOf(true), probe };
}

export const FIXED_TASKS: Task[] = [
  planted("easy", "page", SEEDS, ["alt", "unlinkedLabel"], "Give the images alt text and the fields labels."),
  planted(
    "medium",
    "page",
    TRAILS,
    ["headingOrder", "linkName", "contrast", "main"],
    "Mend the heading order, name the links, raise the contrast and add a main landmark.",
  ),
  planted(
    "hard",
    "page",
    CLINIC,
    [
      "lang",
      "alt",
      "buttonName",
      "missingLabel",
      "selectName",
      "dialogName",
      "autocomplete",
      "hiddenFocus",
      "contrast",
      "skipLink",
    ],
    "Declare the language; name the image, buttons, fields and dialog; correct autocomplete; let screen readers " +
      "reach the offer that everyone else sees; raise the contrast; and give the skip link its target.",
  ),
  planted(
    "expert",
    "page",
    FERRY,
    [
      "lang",
      "alt",
      "linkName",
      "buttonName",
      "selectName",
      "autocomplete",
      "contrast",
      "duplicateId",
      "labelInName",
      "ariaFieldName",
      "tableHeaders",
    ],
    "Declare the language; name what has no name, the ARIA fields included; correct autocomplete; raise the " +
      "contrast; make ids unique; keep each visible label in its control's name; and give the table headers.",
  ),
  planted("alt-text", "patch", SEEDS, ["alt"], "Give each image alt text."),
  planted("contrast", "patch", TRAILS, ["inlineContrast"], "Raise each inline colour's contrast to 4.5:1."),
  widget("modal", modalPage, probeModal, "Make the modal a named dialog that takes focus and closes by keyboard."),
  planted("labels", "patch", CLINIC, ["unlinkedLabel"], "Tie each label to its field."),
  widget("dropdown", dropdownPage, probeDropdown, "Make the dropdown work by keyboard, and say what its parts are."),
];

export const TASK_IDS = [...FIXED_TASKS.map(({ id }) => id), "generated"];

/** Undefined for an unknown id. Only `generated` reads the seed. */
export function taskFor(id: string, seed = 0): Task | undefined {
  return id === "generated" ? generated(seed) : FIXED_TASKS.find((task) => task.id === id);
}

/** Draws a page and four to ten of its faults. A hash does the drawing, so a seed means the same everywhere. */
function generated(seed: number): Task {
  const draw = (what: string | number): number =>
    createHash("sha256").update(`${seed} ${what}`).digest().readUInt32BE();
  const clean = CLEAN_PAGES[draw("page") % CLEAN_PAGES.length] ?? SEEDS;
  const faults = faultsFor(clean)
    .map((fault, index) => ({ fault, rank: draw(index) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, 4 + (draw("count") % 7))
    .map(({ fault }) => fault);
  const description = `Fix every violation that is listed. ${TERMS}`;
  return { id: "generated", kind: "page", description, html: plant(clean, faults), solution: clean };
}
