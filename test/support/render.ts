import path from "node:path";
import { build } from "esbuild";

const ROOT = path.resolve(__dirname, "../..");

/**
 * Mounts a module's default export with real React in a new page. Each prop named in `handlers` is a function that
 * logs its name; `calls()` gives the log so far and empties it.
 */
export async function render(browser, code, { handlers = [], props = {} } = {}) {
  const entry = `
    import { createElement } from "react";
    import { flushSync } from "react-dom";
    import { createRoot } from "react-dom/client";
    import Component from "component";
    window.calls = [];
    const handlers = ${JSON.stringify(handlers)}.map((name) => [name, () => void window.calls.push(name)]);
    const props = { ...${JSON.stringify(props)}, ...Object.fromEntries(handlers) };
    flushSync(() => createRoot(document.getElementById("root")).render(createElement(Component, props)));`;
  const component = {
    name: "component",
    setup(bundler) {
      bundler.onResolve({ filter: /^component$/ }, () => ({ path: "component", namespace: "test" }));
      bundler.onLoad({ filter: /^/, namespace: "test" }, () => ({ contents: code, loader: "tsx", resolveDir: ROOT }));
    },
  };
  const { outputFiles } = await build({
    stdin: { contents: entry, resolveDir: ROOT },
    plugins: [component],
    define: { "process.env.NODE_ENV": '"production"' },
    jsx: "automatic",
    bundle: true,
    write: false,
  });

  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.setContent('<!doctype html><html lang="en"><title>Test</title><div id="root"></div>');
  await page.addScriptTag({ content: outputFiles[0].text });
  const calls = async () => {
    const names = await page.evaluate("window.calls.splice(0)");
    if (errors.length > 0) throw errors[0];
    return names;
  };
  return { page, calls };
}
