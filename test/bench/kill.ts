// Kills `--write` with SIGKILL at random moments, and runs eight commands on one cache. Build first.
//   npx tsx test/bench/kill.ts [KILLS]
import assert from "node:assert/strict";
import { readdirSync, rmSync, watch } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { FIXABLE, FIXED, Folder } from "../support/command";

/** Large enough that writing it takes a while. */
const PADDING = `/*\n${"Nothing here may be lost.\n".repeat(8000)}*/\n`;
const [OLD, NEW] = [FIXABLE + PADDING, FIXED + PADDING];
const namesIn = (folder, count) => Array.from({ length: count }, (_, index) => `${folder}/file${index}.jsx`);
const holding = (names, text) => Object.fromEntries(names.map((name) => [name, text]));

async function kills(count) {
  const [names, seen] = [namesIn("src", 30), { midway: 0, leftovers: 0 }];
  for (let kill = 0; kill < count; kill++) {
    const folder = new Folder(holding(names, OLD));
    const { child, done } = folder.start(["src", "--write"]);
    // Start-up takes most of a run, so the random wait is counted from the first write.
    const watcher = watch(folder.at("src"));
    await Promise.race([new Promise((resolve) => watcher.once("change", resolve)), done]);
    await sleep(Math.random() * 150);
    child.kill("SIGKILL");
    await done;
    watcher.close();

    const texts = names.map((name) => folder.read(name));
    assert.ok(
      texts.every((text) => text === OLD || text === NEW),
      `a file in ${folder.root} is neither old nor fixed`,
    );
    if (texts.includes(OLD) && texts.includes(NEW)) seen.midway++;
    if (readdirSync(folder.at("src")).some((name) => !/\.(jsx|bak)$/.test(name))) seen.leftovers++;
    rmSync(folder.root, { recursive: true });
  }
  console.log(`${count} kills: every file was wholly old or wholly fixed.`);
  console.log(`${seen.midway} struck with some files fixed and some not; ${seen.leftovers} left a temporary file.`);
}

async function sharedCache() {
  const parts = Array.from({ length: 8 }, (_, index) => `part${index}`);
  const names = parts.flatMap((part) => namesIn(part, 25));
  const folder = new Folder(holding(names, FIXABLE));
  await Promise.all(parts.map((part) => folder.run([part, "--check"])));
  assert.deepEqual(Object.keys(folder.json(".a11y-cache.json").files).sort(), names.sort());
  console.log(`${parts.length} runs at once: the cache has all ${names.length} entries.`);
}

void sharedCache().then(() => kills(Number(process.argv[2] ?? 200)));
