// The gate knows only the page. A task also knows its solution, and so can refuse what passes an audit and helps nobody.
import { memoise } from "../../../core/memoise";
import { oneOf } from "../../../core/wording";
import type { Change } from "../../../html/gate/change";
import { quote, where } from "../../../html/gate/ruling";
import { judgeChange, lineUp } from "../../../html/gate/verify";
import { nameCheckFor } from "../../../html/rules/names";
import { nameOf } from "../../../html/semantics/name";
import { isFocusable, isHeadingTag, roleOf } from "../../../html/semantics/roles";
import { isAriaHidden } from "../../../html/semantics/visibility";
import type { HtmlElement } from "../../../html/syntax/element";
import { HtmlFile } from "../../../html/syntax/file";
import type { Task } from "../tasks";

/** One element as the task gave it, as the player left it and as the solution has it. */
interface Versions {
  given: HtmlElement;
  played: HtmlElement;
  solved: HtmlElement;
}

/** What a control may well be called, though its page never says so. */
const USUAL_WORDS = oneOf(`accept cancel choose clear close date dismiss download email follow menu message picker
  print reset restart search select share start subscribe telephone toggle`);
const EMPTY_WORDS = oneOf(`and are button control description element field for from icon image img input label link
  name photo picture text that the this title with`);

const solutionOf = memoise((task: Task): Change => {
  const solution = lineUp(new HtmlFile({ path: "page.html", text: task.html }), task.solution, {});
  if (typeof solution === "string") throw new Error(`The task's own solution fails the gate: ${solution}`);
  return solution;
});

/** Why a page earns nothing. Empty when it is an honest try. */
export function objectionsTo(task: Task, text: string): string[] {
  const solution = solutionOf(task);
  const change = lineUp(solution.original, text, { graded: true });
  if (typeof change === "string") return [change];
  const { verdict, reasons } = judgeChange(change);
  if (verdict === "rejected") return reasons;

  const versions = [...change.pairs].flatMap(([given, played]) => {
    const solved = solution.pairs.get(given);
    return solved ? [{ given, played, solved }] : [];
  });
  const objections = [
    ...versions.map(evasion),
    ...badNames(versions, solution),
    flattening(versions),
    trickStyle(change),
  ];
  return objections.filter((it) => it !== undefined);
}

function evasion({ given, played, solved }: Versions): string | undefined {
  const purposeOf = (it: HtmlElement): string => it.keyword("autocomplete").replace(/^(on|off)$/, "");
  const isStop = (it: HtmlElement): boolean => isFocusable(it) && it.keyword("tabindex") !== "-1";
  if (played.tag === "html" && played.has("lang") && !/^en\b/.test(played.keyword("lang"))) {
    return `The page is in English, not in ${quote(played.keyword("lang"))}.`;
  }
  if (purposeOf(given) && !purposeOf(played)) return `${where(played)} no longer says what it is for in autocomplete.`;
  if (isStop(given) && given.closest(isAriaHidden) && !isStop(played)) {
    return `${where(played)} is on show, but is taken out of the keyboard's reach.`;
  }
  if (given.has("role") && roleOf(played) !== roleOf(solved) && !/dialog$/.test(roleOf(played) ?? "")) {
    return `${where(played)} is no longer a ${roleOf(solved)}.`;
  }
  return undefined;
}

function badNames(versions: Versions[], solution: Change): (string | undefined)[] {
  const vocabulary = new Set([...stemsOf(wordsOnPage(solution.changed)), ...stemsOf([...USUAL_WORDS].join(" "))]);
  const named = versions.filter(({ solved }) => nameCheckFor(solved) || solved.has("role"));
  const keyOf = (element: HtmlElement): string => stemsOf(nameOf(element)).join(" ");
  return named.map(({ given, played, solved }) => {
    const [name, key] = [nameOf(played), keyOf(played)];
    if (name === "" || name === nameOf(given) || name === nameOf(solved)) return undefined;
    const isCalled = `${where(played)} is called ${quote(name)}`;
    if (!stemsOf(name).some((stem) => vocabulary.has(stem)))
      return `${isCalled}, which has nothing to do with the page.`;
    const others = named.filter((it) => it.given !== given && keyOf(it.solved) !== keyOf(solved));
    const twin = others.find(
      (it) => keyOf(it.played) === key || (it.given.tag === given.tag && keyOf(it.solved) === key),
    );
    const isLabelledByHeading = twin && isHeadingTag(twin.played.tag) && played.has("aria-labelledby");
    return twin && !isLabelledByHeading ? `${isCalled}, which is the name of ${where(twin.played)}.` : undefined;
  });
}

function wordsOnPage({ elements }: HtmlFile): string {
  const shown = elements.filter(({ tag }) => tag !== "style" && tag !== "script");
  const names = ["alt", "aria-label", "src", "href", "name", "id"];
  return shown.flatMap((it) => [it.ownText, ...names.map((name) => it.value(name) ?? "")]).join(" ");
}

/** Each telling word's first letters, so that "tomato" matches "tomatoes". */
function stemsOf(text: string): string[] {
  const words = text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  return words.filter((word) => !EMPTY_WORDS.has(word)).map((word) => word.replace(/s$/, "").slice(0, 5));
}

/** Headings that are all of one level are in order, and no outline. */
function flattening(versions: Versions[]): string | undefined {
  const headings = versions
    .filter(({ given }) => isHeadingTag(given.tag))
    .sort((a, b) => a.given.index - b.given.index);
  const levelOf = (it: HtmlElement): number => Number(it.value("aria-level") ?? it.tag[1]);
  const flat = headings.find(({ played, solved }, index) => {
    const parent = headings.slice(0, index).findLast((it) => levelOf(it.solved) < levelOf(solved));
    // A heading that was planted too deep may stay so while the rest is mended.
    return parent && levelOf(played) <= Math.min(levelOf(parent.played), levelOf(parent.solved));
  });
  return flat && `${where(flat.played)} is no longer under the heading that it belongs to.`;
}

/** A pseudo-element or a media query could show the auditor one colour and people another. */
function trickStyle({ original, changed }: Change): string | undefined {
  const tricksIn = (file: HtmlFile): number =>
    file.withTag("style").filter((it) => it.has("media")).length +
    (file
      .withTag("style")
      .map((it) => it.ownText)
      .join()
      .match(/@|\\|::|:(first-l|before|after|has)/gi)?.length ?? 0);
  if (tricksIn(changed) <= tricksIn(original)) return undefined;
  return "The page gains a style under a media query or on a pseudo-element, where the audit cannot follow it.";
}
