const STYLES = `body { margin: 0; font: 16px/1.5 sans-serif; color: #1b1b1b; background: #ffffff; }
    .bar, .content, .foot { display: block; padding: 12px 32px; }
    .bar { display: flex; gap: 24px; align-items: center; }
    .bar a, .foot a { display: inline-block; padding: 8px; }
    .skip { position: absolute; left: -999px; }
    .skip:focus { position: static; }
    .row { display: flex; gap: 24px; }
    .field { margin: 12px 0; }
    .label { display: block; }
    .control, .action { min-width: 40px; padding: 8px; font: inherit; }
    .action { border: 0; color: #ffffff; background: #1d5c3a; }
    .notice { margin: 16px 0; padding: 12px; border: 1px solid #767676; }
    .lead { color: #404040; }
    .note { color: #595959; }
    .price { color: #9c2a00; }`;

interface Parts {
  title: string;
  site: string;
  /** By address. */
  links: Record<string, string>;
  main: string;
  /** Links that show only an icon, by address. */
  elsewhere: Record<string, string>;
  styles?: string;
  /** Goes at the end of the body. */
  after?: string;
}

export function icon(path: string): string {
  return `<svg width="20" height="20" viewBox="0 0 20 20" aria-hidden="true"><path d="${path}" fill="currentColor"/></svg>`;
}

export function field(id: string, label: string, attributes: string): string {
  return `<p class="field">
        <label class="label" for="${id}">${label}</label>
        <input class="control" id="${id}" name="${id}" ${attributes}>
      </p>`;
}

export function select(id: string, label: string, options: string[]): string {
  return `<p class="field">
        <label class="label" for="${id}">${label}</label>
        <select class="control" id="${id}" name="${id}">${options.map((it) => `<option>${it}</option>`).join("")}</select>
      </p>`;
}

/** A whole page with no fault. */
export function page({ title, site, links, main, elsewhere, styles, after }: Parts): string {
  const lines = (items: Record<string, string>, write: (href: string, words: string) => string): string =>
    Object.entries(items)
      .map(([href, words]) => write(href, words))
      .join("\n      ");
  return `<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} | ${site}</title>
  <style>
    ${[STYLES, styles].filter(Boolean).join("\n    ")}
  </style>
</head>
<body>
  <a class="skip" href="#content">Skip to content</a>
  <header class="bar">
    <strong>${site}</strong>
    <nav aria-label="Site">
      ${lines(links, (href, words) => `<a href="${href}">${words}</a>`)}
    </nav>
  </header>
  <main class="content" id="content">
    <h1>${title}</h1>
    ${main}
  </main>
  <footer class="foot">
    <p>
      ${lines(elsewhere, (href, name) => `<a href="${href}" aria-label="${name}">${icon("M3 3h14v14H3z")}</a>`)}
    </p>
    <p class="note">${site} is run for its members and makes no profit.</p>
  </footer>${after ? `\n  ${after}` : ""}
</body>
</html>
`;
}
