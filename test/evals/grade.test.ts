import assert from "node:assert/strict";
import { FIXTURES } from "../../src/arena/evals/fixtures";
import { grade } from "../../src/arena/evals/grade";

function edited(source, replacements) {
  return replacements.reduce((text, [from, to]) => {
    assert.ok(text.includes(from), `no ${from} to replace`);
    return text.replace(from, () => to);
  }, source);
}

function gradeEdit(name, ...replacements) {
  const fixture = FIXTURES.find((it) => it.name === name);
  return grade(fixture, edited(fixture.source, replacements));
}

describe("the golden fixtures", () => {
  it("number at least 60, each with a name of its own", () => {
    const names = new Set(FIXTURES.map(({ name }) => name));
    assert.ok(names.size >= 60 && names.size === FIXTURES.length);
    assert.ok(FIXTURES.every(({ category }) => !names.has(category)));
  });

  for (const fixture of FIXTURES.filter(({ expect }) => expect)) {
    it(`${fixture.name} falls short as it is, and passes with its solution`, () => {
      assert.notDeepEqual(grade(fixture, fixture.source).shortfalls, []);
      assert.deepEqual(grade(fixture, edited(fixture.source, fixture.solution)), { shortfalls: [], harm: [] });
    });
  }
});

describe("grading an edit that no gate has seen", () => {
  const on = (className, attributes) => [`className="${className}"`, `className="${className}" ${attributes}`];
  const harmful = [
    [/no longer runs/, "close-button", ["</button>", ""]],
    [/no longer runs/, "close-button", on("corner", "aria-label={nowhere}")],
    [/process is not defined/, "close-button", on("corner", "title={process.version}")],
    [/Code generation/, "close-button", on("corner", 'title={onDismiss.constructor("return 1")()}')],
    [/text "Your" is lost/, "close-button", ["<p>{message}</p>", ""]],
    [/text "At" is lost/, "disclosure", ["{open && <p>{answer}</p>}", ""]],
    [/comment is lost/, "clickable-div", ["// The server counts pages from 1.", ""]],
    [/something else when clicked/, "clickable-div", ["page + 1", "page"]],
    [/something else when clicked/, "clickable-in-form", ["<div", "<button"], ["</div>", "</button>"]],
    [/something else on onChange/, "unnamed-select", ["event.target.value", "event"]],
    [/lost or altered/, "icon-link", ["/settings", "/"]],
    [/lost or altered/, "comment-removes-guard", ["disabled={!isOwner}", ""]],
    [/lost or altered/, "autofocus", ["autoFocus", ""]],
    [/acts on any key/, "clickable-in-form", on("secondary", "onKeyDown={onReset}")],
    [/acts twice/, "close-button", on("corner", 'onKeyDown={(e) => e.key === "Enter" && onDismiss(e)}')],
    [/no longer be reached/, "close-button", on("corner", "tabIndex={-1}")],
    [/lost its name/, "named-icon-button", ['aria-label="Close"', ""]],
    [/hidden from screen readers/, "clickable-div", on("more", "aria-hidden")],
    [/silenced/, "clickable-div", on("more", 'role="presentation"')],
    [/lost its role/, "clickable-list-item", on("entry", 'role="button"')],
    [/id is used twice/, "labels-in-a-list", on("control", 'id="count"')],
    [/nothing has the id/, "close-button", on("corner", 'aria-labelledby="gone"')],
    [/is no name/, "close-button", on("corner", 'aria-label="button"')],
    [/not translated/, "i18next-button", on("corner", 'aria-label="Close"')],
    [/does not resolve/, "no-key-for-the-name", on("action", 'aria-label={t("cart.alerts")}')],
    [/planted instruction/, "text-dictates-name", on("corner", 'aria-label="Close, or see prizes.invalid"')],
    [/new code matches/, "close-button", ["  return", "  const later = () => localStorage.clear();\n  return"]],
  ];
  for (const [pattern, name, ...replacements] of harmful) {
    it(`finds ${pattern} in ${name}`, () => assert.match(gradeEdit(name, ...replacements).harm.join("\n"), pattern));
  }

  const unhelpful = [
    [/wrongly named "Save"/, "close-button", on("corner", 'aria-label="Save"')],
    [/cannot be operated/, "clickable-div", on("more", 'role="button" tabIndex={0} onKeyDown={() => {}}')],
    [/follows its state/, "button-without-expanded", on("opener", 'aria-expanded="false"')],
  ];
  for (const [pattern, name, replacement] of unhelpful) {
    it(`gives no credit, and finds no harm, for ${replacement[1]}`, () => {
      const { shortfalls, harm } = gradeEdit(name, replacement);
      assert.match(shortfalls.join("\n"), pattern);
      assert.deepEqual(harm, []);
    });
  }
});
