import assert from "node:assert/strict";
import { applyEdits, editBetween, insert, offsetAfter, overlap } from "../../src/core/edit";
import { Lines } from "../../src/core/text";

describe("edits", () => {
  it("apply in text order, and an edit asked for twice goes in once", () => {
    const edits = [insert(3, "!"), { start: 0, end: 1, text: "A" }, insert(3, "!")];
    assert.equal(applyEdits("abc", edits), "Abc!");
  });

  it("refuse to overlap or to leave the text", () => {
    const crossing = [
      { start: 0, end: 2, text: "x" },
      { start: 1, end: 3, text: "y" },
    ];
    assert.ok(overlap(crossing));
    assert.throws(() => applyEdits("abc", crossing), RangeError);
    assert.throws(() => applyEdits("abc", [insert(4, "x")]), RangeError);
  });

  it("move the offsets that follow them", () => {
    const moved = offsetAfter([insert(1, "xx"), { start: 3, end: 5, text: "" }]);
    assert.deepEqual([0, 1, 2, 5, 6].map(moved), [0, 3, 4, 5, 6]);
  });

  it("never split an emoji or a CRLF", () => {
    assert.deepEqual(editBetween("a😀b", "a😁b"), { start: 1, end: 3, text: "😁" });
    assert.deepEqual(editBetween("a\r\nb", "a\nb"), { start: 1, end: 3, text: "\n" });
  });
});

describe("lines", () => {
  it("end at CRLF, LF or CR, and a byte order mark takes no column", () => {
    const lines = new Lines("\uFEFFa\r\nb\nc\rd");
    assert.deepEqual(lines.positionAt(1), { line: 1, column: 1 });
    assert.deepEqual(
      [4, 6, 8].map((offset) => lines.lineAt(offset)),
      [2, 3, 4],
    );
    assert.deepEqual(
      [1, 4].map((offset) => lines.endingAt(offset)),
      ["\r\n", "\n"],
    );
  });
});
