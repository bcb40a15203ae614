import type { RuleEntry } from "./rule";

/** Rules for HTML files alone. Their examples are HTML. */
export const PAGE_RULES: Record<string, RuleEntry> = {
  "a11y-fixer/page-title": {
    title: "Page with no title",
    message: "The page has no title, so screen-reader users cannot tell which page or tab they are on.",
    wcag: ["2.4.2"],
    impact: "serious",
    examples: {
      failing: '<html lang="en"><head></head></html>',
      passing: '<html lang="en"><head><title>Opening hours</title></head></html>',
    },
  },
  "a11y-fixer/viewport-zoom": {
    title: "Viewport that blocks zoom",
    message: "This viewport stops people from zooming, so those with low vision cannot enlarge the text on a phone.",
    wcag: ["1.4.4"],
    impact: "moderate",
    examples: {
      failing: '<meta name="viewport" content="width=device-width, user-scalable=no">',
      passing: '<meta name="viewport" content="width=device-width">',
    },
  },
  "a11y-fixer/gauge-name": {
    title: "Progress bar or meter with no name",
    message: "This gauge has no name, so screen-reader users hear a number and not what it measures.",
    wcag: ["1.1.1"],
    impact: "serious",
    examples: {
      failing: '<div role="progressbar" aria-valuenow="40"></div>',
      passing: '<div role="progressbar" aria-valuenow="40" aria-label="Upload"></div>',
    },
  },
  "a11y-fixer/menu-items": {
    title: "Menu with no menu items",
    message: "This is announced as a menu but has no menu items, so screen-reader users cannot move through its links.",
    wcag: ["1.3.1"],
    impact: "critical",
    examples: {
      failing: '<ul role="menu"><li><a href="/news">News</a></li></ul>',
      passing: '<ul><li><a href="/news">News</a></li></ul>',
    },
  },
};
