import assert from "node:assert/strict";
import * as vscode from "vscode";
import { admin, eventually, executeCommand, open, run, untilMessage, write } from "./harness";
import { component, NO_ALT, WITH_ALT } from "./samples";
import { screen } from "./screen";

const atStep = (step: string) =>
  eventually(() => {
    assert.match(screen.inputBox?.title ?? "", new RegExp(step));
    assert.equal(screen.inputBox!.busy, false);
    return screen.inputBox!;
  });

/** A box's changes reach the window in their own time, so Enter is pressed until the box has taken it. */
async function enter(box: vscode.InputBox, value = box.value) {
  let accepted = false;
  const listener = box.onDidAccept(() => (accepted = true));
  box.value = value;
  await eventually(async () => {
    if (!accepted) await executeCommand("workbench.action.acceptSelectedQuickOpenItem");
    assert.ok(accepted);
  });
  listener.dispose();
}

describe("Name Elements", () => {
  beforeEach(() => (screen.inputBox = undefined));

  it("accepts a guess, skips, refuses a junk name and takes a typed one", async () => {
    const buttons = ["Trash2", "Pencil", "Share"].map((icon) => `    <button onClick={save}><${icon} /></button>\n`);
    const imports = 'import { Pencil, Share, Trash2 } from "lucide-react";\n';
    const document = await open("Bar.jsx", imports + component(`<p>\n${buttons.join("")}  </p>`), 3);
    const walk = run("nameElements");

    const box = await atStep("1 of 3");
    const guess = box.value;
    assert.notEqual(guess, "");
    assert.equal(vscode.window.activeTextEditor!.selection.start.line, 3);
    await enter(box);
    await enter(await atStep("2 of 3"), "");
    await enter(await atStep("3 of 3"), "button");
    await eventually(() => assert.ok(box.validationMessage));
    await enter(await atStep("3 of 3"), "Share the photo");
    await walk;

    const names = [3, 4, 5].map((line) => /aria-label="(.*?)"/.exec(document.lineAt(line).text)?.[1]);
    assert.deepEqual(names, [guess, undefined, "Share the photo"]);
    await untilMessage(/Named 2 of 3 elements/);
  });

  it("walks the workspace, and keeps what was named when it is stopped", async () => {
    const [first, second] = [write("names/A.jsx", NO_ALT, admin), write("names/B.jsx", NO_ALT)];
    const walk = run("nameElementsInWorkspace");
    await enter(await atStep("1 of 2"), "Our team");
    (await atStep("2 of 2")).hide();
    await walk;
    assert.equal((await vscode.workspace.openTextDocument(first)).getText(), WITH_ALT);
    assert.equal((await vscode.workspace.openTextDocument(second)).getText(), NO_ALT);
  });
});
