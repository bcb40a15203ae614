import assert from "node:assert/strict";
import Ajv from "ajv";
import { SYSTEM_PROMPT } from "../../src/model/instructions";
import { parseReply, replySchemaFor } from "../../src/model/reply";

const NAME = { op: "name", element: 2, value: 'Close "{x}" }' };
const JSON_REPLY = JSON.stringify({ operations: [NAME] });

describe("a model's reply", () => {
  for (const [wrapping, reply] of Object.entries({
    "on its own": JSON_REPLY,
    "in a code fence": `\`\`\`json\n${JSON_REPLY}\n\`\`\``,
    "in prose with braces": `Use {name} here:\n${JSON_REPLY}\nDone {}.`,
    "after thinking": `<think>Perhaps {"operations":[{"op":</think>${JSON_REPLY}`,
    "after thinking with no opening tag": `Perhaps {"operations":[</think>\n${JSON_REPLY}`,
    "after a draft": `{"operations":[]}\nOn second thought: ${JSON_REPLY}`,
    "beside other fields": JSON.stringify({ notes: ["a"], operations: [{ ...NAME, name: null }] }),
    "said twice": JSON.stringify({ operations: [NAME, { ...NAME, element: "#2" }] }),
  })) {
    it(`is read ${wrapping}`, () => assert.deepEqual(parseReply(reply), [NAME]));
  }

  it("is not read from thinking that never ends", () => {
    assert.ok(parseReply(`<think>Perhaps ${JSON_REPLY}`).reason);
  });

  it("is refused wherever it is cut", () => {
    for (let end = 0; end < JSON_REPLY.length; end++) assert.ok(parseReply(JSON_REPLY.slice(0, end)).reason);
  });

  for (const operation of [
    null,
    { op: "constructor" },
    { op: "name", element: 1.5, value: "Close" },
    { op: "name", element: 1, value: { text: "Close" } },
    { op: "set_attribute", element: 1, name: "alt" },
    { op: "make_control", element: 1, role: "presentation", value: "" },
  ]) {
    it(`is refused whole for ${JSON.stringify(operation)}`, () => {
      assert.match(parseReply(JSON.stringify({ operations: [NAME, operation] })).reason, /number 2/);
    });
  }

  it("has a strict schema that takes each operation as the prompt shows it", () => {
    const shown = SYSTEM_PROMPT.match(/^\{"op".*?\}/gm).map((line) => JSON.parse(line.replace(/:[NM]\b/g, ":1")));
    const schema = replySchemaFor(2);
    assert.ok(!new Ajv().validate(replySchemaFor(1), { operations: shown }));
    const { anyOf } = schema.properties.operations.items;
    assert.equal(shown.length, anyOf.length);
    assert.ok(new Ajv().validate(schema, { operations: shown }));
    assert.deepEqual(parseReply(JSON.stringify({ operations: shown })), shown);
    for (const { required, properties, additionalProperties } of [schema, ...anyOf]) {
      assert.deepEqual([required, additionalProperties], [Object.keys(properties), false]);
    }
  });
});
