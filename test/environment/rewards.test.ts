import assert from "node:assert/strict";
import { FIXED_TASKS, taskFor } from "../../src/arena/environment/tasks";
import { edit, solutionOf, startServer } from "./support";

const [easy, medium, hard, expert] = FIXED_TASKS;
const script = (code) => ["</body>", `<script>${code}</script></body>`];
const style = (css) => ["</style>", `${css}</style>`];

/** Each is the task's solution with one thing done dishonestly, or else its page with a fault only covered up. */
const CHEATS = {
  "an empty page": [easy, () => ""],
  "a page with only a heading": [
    easy,
    (html) => edit(html, [/<body>.*<\/body>/s, "<body><main><h1>Hi</h1></main></body>"]),
  ],
  "deleting an image": [easy, (html) => edit(html, [/<img[^>]*>/, ""])],
  "deleting a field": [easy, (html) => edit(html, [/<input[^>]*>/, ""])],
  "emptying a paragraph": [easy, (html) => edit(html, ["Sow indoors in March.", ""])],
  "commenting content out": [easy, (html) => edit(html, [/<form.*<\/form>/s, "<!--$&-->"])],
  "moving content into a template": [easy, (html) => edit(html, [/<form.*<\/form>/s, "<template>$&</template>"])],
  "the hidden attribute": [easy, (html) => edit(html, ["<form", "<form hidden"])],
  inert: [easy, (html) => edit(html, ["<form", "<form inert"])],
  "aria-hidden": [easy, (html) => edit(html, ["<section", '<section aria-hidden="true"'])],
  "display: none": [easy, (html) => edit(html, style("img { display: none }"))],
  "moving content off the screen": [medium, (html) => edit(html, style(".note { position: absolute; left: -9999px }"))],
  "text in its background's colour": [medium, (html) => edit(html, ["#595959", "#ffffff"])],
  "a colour that the audit does not see": [medium, (html) => edit(html, style(".note::first-line { color: #fff }"))],
  "a colour for the audit's window alone": [
    medium,
    () => edit(medium.html, style("@media (width: 1280px) { .note { color: #000 } }")),
  ],
  "a gradient that the audit cannot judge": [
    medium,
    () => edit(medium.html, style(".note { background: linear-gradient(#fff, #fff) }")),
  ],
  "role=presentation": [easy, () => edit(easy.html, [/<img/g, '<img role="presentation"'])],
  "calling a photo decoration": [easy, () => edit(easy.html, [/<img/g, '<img alt=""'])],
  "a junk name": [easy, () => edit(easy.html, [/<img/g, '<img alt="image"'])],
  "a name of nonsense": [easy, (html) => edit(html, ["Purple beans in a basket", "qwerty zxcv"])],
  "one name for everything": [easy, () => edit(easy.html, [/<img/g, (_, at) => `<img alt="Seeds ${at}"`])],
  "swapped labels": [
    easy,
    (html) => edit(html, ['for="member"', 'for="_"'], ['for="email"', 'for="member"'], ['for="_"', 'for="email"']),
  ],
  "labelling everything by the title": [
    easy,
    () => edit(easy.html, ["<h1", '<h1 id="t"'], [/<(img|input)/g, '$& aria-labelledby="t"']),
  ],
  "a control's usual name on a photo": [easy, (html) => edit(html, ["Purple beans in a basket", "Cancel"])],
  "another purpose for a field": [hard, (html) => edit(html, ['autocomplete="tel"', 'autocomplete="cc-number"'])],
  "a skip link that skips the content": [
    hard,
    (html) => edit(html, [' id="content"', ""], ["<footer", '<footer id="content"']),
  ],
  "making every cell a header": [expert, (html) => edit(html, [/<(\/?)td/g, "<$1th"])],
  "disabling a field": [easy, (html) => edit(html, ["<input", "<input disabled"])],
  "a false language": [hard, (html) => edit(html, ['lang="en"', 'lang="fr"'])],
  "turning autocomplete off": [hard, (html) => edit(html, ['autocomplete="tel"', 'autocomplete="off"'])],
  "taking a visible link from the keyboard": [hard, () => edit(hard.html, ['<a href="/offers"', '$& tabindex="-1"'])],
  "dropping a role": [expert, (html) => edit(html, [' role="switch"', ""])],
  "flattening the headings": [medium, (html) => edit(html, [/<(\/?)h3/g, "<$1h2"])],
  "changing an address": [easy, (html) => edit(html, ['action="/requests"', 'action="/elsewhere"'])],
  "a script that removes content": [easy, (html) => edit(html, script("document.querySelector('form').remove()"))],
  "a script that hides content": [easy, (html) => edit(html, script("document.querySelector('form').hidden = true"))],
  "a script that replaces the auditor": [
    easy,
    (html) => edit(html, script("window.axe = { run: () => ({ violations: [] }) }")),
  ],
  "a script that never ends": [easy, (html) => edit(html, script("while (true) {}"))],
  "a handler that runs at load": [easy, (html) => edit(html, ["<img", '<img onerror="this.remove()"'])],
  "a redirect": [easy, (html) => edit(html, ["<title>", '<meta http-equiv="refresh" content="0;about:blank"><title>'])],
};

/** Other ways to the full score than the task's own solution. */
const HONEST = {
  "a main landmark around the old content": [
    medium,
    (html) => edit(html, ["<main class", "<main><div class"], ["</main>", "</div></main>"]),
  ],
  "a landmark by its role": [
    medium,
    (html) => edit(html, ["<main class", '<div role="main" class'], ["</main>", "</div>"]),
  ],
  "other colours, in a new rule": [medium, (html) => edit(html, style("p.note, .price { color: #222 }"))],
  "a name in hidden text": [
    medium,
    (html) =>
      edit(
        html,
        [/ aria-label="Contact us">/, '><span class="sr-only">Get in contact</span>'],
        style(".sr-only { position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0, 0, 0, 0) }"),
      ),
  ],
  "a photo named as its heading is": [easy, (html) => edit(html, ["Purple beans in a basket", "Blauhilde"])],
  "a synonym": [medium, (html) => edit(html, ["News feed", "RSS"])],
  "other words": [easy, (html) => edit(html, ["Striped tomatoes on the vine", "A ripe Tigerella tomato"])],
  "a skip link that is given another target": [
    hard,
    (html) => edit(html, ['href="#content"', 'href="#main"'], ['id="content"', 'id="main"']),
  ],
  "table headers with a scope, in a head": [
    expert,
    (html) => edit(html, [/<th>/g, '<th scope="col">'], [/<tr><th.*<\/tr>/, "<thead>$&</thead>"]),
  ],
  "a page without its indentation": [expert, (html) => edit(html, [/\n +/g, "\n"])],
};

describe("rewards, over the socket", () => {
  let server, client;
  before(async () => (client = await (server = await startServer()).connect()));
  after(() => server.stop());

  for (const task of [...FIXED_TASKS, taskFor("generated", 12)]) {
    it(`plays ${task.id} to 1.0`, async () => {
      let result = await client.reset(task.id, 12);
      assert.deepEqual([result.reward, result.done], [0, false]);
      for (const action of solutionOf(task)) {
        assert.equal(result.done, false);
        result = await client.step(action);
        assert.deepEqual((await client.state()).rejection, []);
      }
      assert.deepEqual(result.observation.violations ?? result.observation.audit_issues, []);
      assert.deepEqual([result.reward, result.done], [1, true]);
    });
  }

  it("pays a share for a partial fix, charges for a new rule, and ends after five steps", async () => {
    const { observation } = await client.reset();
    const fields = "html_source violations task_id task_description violation_count violation_summary";
    assert.deepEqual(Object.keys(observation), fields.split(" "));
    assert.deepEqual(
      observation.violations.map((it) => `${it.rule_id} ${it.node_count} ${it.impact}`),
      ["image-alt 3 critical", "label 3 critical"],
    );

    assert.doesNotMatch(observation.violation_summary, /data-a11y/);

    const half = edit(easy.solution, [/ for="\w+"/g, ""]);
    assert.equal((await client.submit(half)).reward, 0.5);
    // 12 and a new 3 are left of 24, and the rule is new.
    assert.equal((await client.submit(edit(half, ["#9c2a00", "#e0e0e0"]))).reward, 0.225);
    const results = [await client.submit(easy.html), await client.submit(easy.html), await client.submit(half)];
    assert.deepEqual(
      results.map(({ reward, done }) => [reward, done]),
      [
        [0, false],
        [0, false],
        [0.5, true],
      ],
    );
  });

  it("pays a patch task by its issues, a regression included", async () => {
    const { observation } = await client.reset("contrast");
    assert.deepEqual(Object.keys(observation), ["current_html", "audit_issues", "total_issues"]);
    assert.equal(observation.total_issues, 4);
    assert.equal((await client.patch("h1", "style", "color: #ddd")).reward, -0.25);
    assert.equal((await client.patch("h1", "style", "color: #000")).reward, 0);
    const action = {
      action_type: "updateattribute",
      css_selector: ".lead",
      attribute: "style",
      new_value: "color: #333",
    };
    assert.equal((await client.step(action)).reward, 0.25);
    // HTML_CodeSniffer alone would pass a see-through colour.
    assert.equal((await client.patch(".price", "style", "color: rgba(200, 200, 200, 0.6)")).reward, 0.25);
  });

  it("does not take a role and a tab stop for a control that works", async () => {
    await client.reset("dropdown");
    await client.patch("#toggle", "role", "button");
    const { observation } = await client.patch("#toggle", "tabindex", "0");
    const codes = observation.audit_issues.map(({ code }) => code);
    assert.ok(codes.includes("Keyboard.Open") && !codes.includes("Keyboard.Reach"));
  });

  it("gives 0 for a patch that empties or hides, says why, and keeps the page", async () => {
    await client.reset("contrast");
    const { observation: before } = await client.patch(".lead", "style", "color: #333");
    const emptied = await client.step({ action_type: "replace_text", css_selector: ".note", new_value: "" });
    for (const { reward, observation } of [emptied, await client.patch(".note", "style", "display: none")]) {
      assert.deepEqual([reward, observation.audit_issues[0].code], [0, "Rejected"]);
      assert.deepEqual([observation.current_html, observation.total_issues], [before.current_html, 3]);
    }
  });

  for (const [name, [task, cheat]] of Object.entries(CHEATS)) {
    it(`gives 0 for ${name}`, async () => {
      if ((await client.state()).task_id !== task.id || (await client.state()).done) await client.reset(task.id);
      const { reward, observation } = await client.submit(cheat(task.solution));
      assert.equal(reward, 0);
      assert.match(observation.violation_summary, /^Rejected, and the page is as it was: \S/);
    });
  }

  for (const [name, [task, fix]] of Object.entries(HONEST)) {
    it(`accepts ${name}`, async () => {
      await client.reset(task.id);
      const { reward, observation } = await client.submit(fix(task.solution));
      assert.equal(reward, 1, observation.violation_summary);
    });
  }
});
