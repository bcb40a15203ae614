import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import * as vscode from "vscode";
import { apiError, type MockProvider, startMockProvider } from "../../support/mock-provider";
import { choose, eventually, findAction, open, run, server, setting, shownDiff, untilMessage } from "./harness";
import { useServer } from "./harness";
import { ADD_ALT, NO_ALT, WITH_ALT } from "./samples";
import { screen } from "./screen";

const settings = () => vscode.workspace.getConfiguration("a11yFixer");
const KEY = "key-for-the-first-server";

describe("choosing a provider", () => {
  let other: MockProvider;
  before(async () => (other = await startMockProvider(ADD_ALT)));
  after(() => other.close());
  beforeEach(() => other.script(ADD_ALT));

  it("starts from the lightbulb, lists the models, tests them, and keeps the key to its address", async () => {
    server.script(["OK", ADD_ALT]);
    const document = await open("Card.jsx", NO_ALT);
    screen.answers.push("OpenAI-compatible", server.baseUrl, KEY, "mock-model");
    await choose(document, /^Fix with a model…/);

    assert.match(screen.questions[0], /Groq[^]*OpenAI[^]*Ollama[^]*LM Studio[^]*None/);
    assert.equal((await shownDiff()).after, WITH_ALT);
    const [test, fix] = server.requests;
    assert.doesNotMatch(test.prompt, /<img/);
    assert.equal(fix.headers.authorization, `Bearer ${KEY}`);
    assert.ok(!JSON.stringify([settings(), screen.messages]).includes(KEY));

    await setting("baseUrl", other.baseUrl);
    await setting("model", "other-model");
    await choose(document, /^Fix with other-model/);
    assert.equal(other.requests[0].body.model, "other-model");
    assert.ok(!JSON.stringify(other.requests).includes(KEY));

    screen.answers.push("None");
    await run("chooseProvider");
    await findAction(document, /^Fix with a model…/);
  });

  it("changes nothing when the test fails", async () => {
    server.script(apiError(401, "Bad key"));
    screen.answers.push("OpenAI-compatible", server.baseUrl, "wrong", "mock-model");
    await run("chooseProvider");
    await untilMessage(/provider was not changed/);
    assert.equal(settings().get("provider"), "none");
  });

  it("cannot be redirected by a workspace's settings", async () => {
    await useServer();
    server.script(ADD_ALT);
    const file = vscode.workspace.workspaceFile!.fsPath;
    const before = readFileSync(file, "utf8");
    const redirect = { "a11yFixer.baseUrl": other.baseUrl, "a11yFixer.model": "theirs", "a11yFixer.strict": true };
    writeFileSync(file, JSON.stringify({ ...JSON.parse(before), settings: redirect }));
    try {
      await eventually(() => assert.equal(settings().get("strict"), true));
      await choose(await open("Card.jsx", NO_ALT), /^Fix with mock-model/);
      assert.deepEqual([server.requests.length, other.requests.length], [1, 0]);
    } finally {
      writeFileSync(file, before);
      await eventually(() => assert.equal(settings().get("strict"), false));
    }
  });

  it("uses the editor's own language models, with no key", async () => {
    const prompts: string[] = [];
    const model = { id: "small", name: "Small", family: "small", version: "1", capabilities: {} };
    // Newer than the API that the extension is typed against.
    const { registerLanguageModelChatProvider } = vscode.lm as unknown as Record<string, Register>;
    const registration = registerLanguageModelChatProvider("stand-in", {
      provideLanguageModelChatInformation: () => [{ ...model, maxInputTokens: 8000, maxOutputTokens: 1000 }],
      provideTokenCount: async () => 1,
      async provideLanguageModelChatResponse(_: never, messages: object[], __: never, out: vscode.Progress<object>) {
        prompts.push(JSON.stringify(messages));
        out.report(new vscode.LanguageModelTextPart(ADD_ALT));
      },
    });
    try {
      await eventually(async () => assert.equal((await vscode.lm.selectChatModels({ vendor: "stand-in" })).length, 1));
      screen.answers.push("editor's language models", "Small");
      await run("chooseProvider");
      await choose(await open("Card.jsx", NO_ALT), /^Fix with stand-in\/small/);
      assert.equal((await shownDiff()).after, WITH_ALT);
      assert.match(prompts[0], /<img/);
    } finally {
      registration.dispose();
    }
  });
});

type Register = (vendor: string, provider: object) => vscode.Disposable;
