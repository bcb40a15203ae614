import assert from "node:assert/strict";
import { launchBrowser } from "../../../src/browser/launch";
import { applyEdits } from "../../../src/core/edit";
import { render } from "../../support/render";
import { open, repairText } from "../../support/snippets";

const component = (markup) => `export default function Example({ onOpen }) {\n  return ${markup};\n}\n`;
const focused = (page) => page.evaluate("document.activeElement.className");

describe("repaired components, with real React in a browser", () => {
  let browser;
  before(async () => (browser = await launchBrowser({ network: "none" })));
  after(() => browser?.close());

  async function renderRepaired(original, project = {}) {
    const { text, fixes } = await repairText(original, project);
    assert.notEqual(fixes.length, 0);
    return render(browser, text, { handlers: ["onOpen"] });
  }

  async function assertWorksOnce({ page, calls }) {
    await page.keyboard.press("Tab");
    assert.equal(await focused(page), "more");
    for (const key of ["Enter", "Space"]) {
      await page.keyboard.press(key);
      assert.deepEqual(await calls(), ["onOpen"], key);
    }
    for (const key of ["a", "Escape", "Shift"]) await page.keyboard.press(key);
    assert.deepEqual(await calls(), []);
    await page.getByText("Show details").click();
    assert.deepEqual(await calls(), ["onOpen"]);
  }

  const clickable = component(`<div className="more" onClick={onOpen}>Show details</div>`);

  it("cannot reach a clickable div before its repair", async () => {
    const { page, calls } = await render(browser, clickable, { handlers: ["onOpen"] });
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    assert.notEqual(await focused(page), "more");
    assert.deepEqual(await calls(), []);
  });

  it("reaches it by Tab afterwards, and Enter, Space and a click each fire once", async () => {
    const rendered = await renderRepaired(clickable);
    // What reaches the window undefended would scroll the page.
    await rendered.page.evaluate(
      `addEventListener("keydown", (e) => { if (e.key === " ") window.scrolls = !e.defaultPrevented; })`,
    );
    await assertWorksOnce(rendered);
    assert.equal(await rendered.page.evaluate("window.scrolls"), false);
  });

  it("does the same for an anchor that is a button", async () => {
    const markup = `<a className="more" href="#" onClick={(event) => { event.preventDefault(); onOpen(); }}>Show details</a>`;
    const document = open(component(markup));
    const suggestions = document.findings().flatMap((finding) => document.suggest(finding));
    for (const title of [/Keep its look/, /Make it a <button>/]) {
      const text = applyEdits(document.source.text, suggestions.find((it) => title.test(it.title)).edits);
      assert.notEqual((await document.verify(text)).verdict, "rejected");
      await assertWorksOnce(await render(browser, text, { handlers: ["onOpen"] }));
    }
  });

  it("leaves typing in a nested field alone", async () => {
    // No fix puts a role around a field unattended, so the field is added to the repaired text.
    const withField = (text) =>
      text.replace("Show details", '<b>Show details</b><input className="note" aria-label="Note" />');
    const repaired = withField((await repairText(clickable)).text);
    const { page, calls } = await render(browser, repaired, { handlers: ["onOpen"] });
    await assertWorksOnce({ page, calls });
    await page.keyboard.press("Tab");
    assert.equal(await focused(page), "note");
    await page.keyboard.type("two words\n");
    assert.equal(await page.inputValue("input"), "two words");
    assert.deepEqual(await calls(), []);

    // The same handler without its test of the target does swallow the space, and the gate refuses it.
    const careless = repaired.replace("event.target === event.currentTarget &&", "");
    const broken = await render(browser, careless, { handlers: ["onOpen"] });
    await broken.page.locator("input").pressSequentially("two words");
    assert.equal(await broken.page.inputValue("input"), "twowords");
    assert.match(
      (await open(withField(clickable)).verify(careless)).reasons.join(),
      /takes Enter from the controls inside/,
    );
  });

  it("keeps the state of a toggle true", async () => {
    const { page } = await renderRepaired(`import { useState } from "react";
      export default function Example() {
        const [open, setOpen] = useState(false);
        return <section><div onClick={() => setOpen(!open)}>Show details</div>{open && <p>Ripe in June</p>}</section>;
      }`);
    await page.getByRole("button", { name: "Show details", expanded: false }).press("Enter");
    await page.getByRole("button", { expanded: true }).waitFor();
    assert.equal(await page.textContent("p"), "Ripe in June");
  });

  it("ties each label to its own field where a component is used twice", async () => {
    const original = `const Field = ({ name }) => <p><label>Email</label><input className={name} /></p>;
      export default () => <form><Field name="first" /><Field name="second" /></form>;`;
    const { page } = await renderRepaired(original, { react: "^19.0.0" });
    await page.locator("label").nth(1).click();
    assert.equal(await focused(page), "second");
  });
});
