import type { RuleEntry } from "./rule";

/** Rules about roles, states and properties. */
export const ARIA_RULES: Record<string, RuleEntry> = {
  "jsx-a11y/aria-props": {
    title: "Unknown ARIA attribute",
    message: "Browsers ignore this attribute, so screen-reader users never get what it says.",
    wcag: ["4.1.2"],
    impact: "serious",
    examples: { failing: '<nav aria-lable="Departments" />', passing: '<nav aria-label="Departments" />' },
  },
  "jsx-a11y/aria-proptypes": {
    title: "Invalid ARIA value",
    message: "Browsers do not know this value, so screen-reader users hear the wrong state or none.",
    wcag: ["4.1.2"],
    impact: "serious",
    examples: {
      failing: '<button aria-pressed="yes">Bold</button>',
      passing: '<button aria-pressed="true">Bold</button>',
    },
  },
  "jsx-a11y/aria-role": {
    title: "Unknown role",
    message: "Browsers ignore this role, so screen-reader users are not told what the element is.",
    wcag: ["4.1.2"],
    impact: "serious",
    examples: { failing: '<div role="navigaton" />', passing: '<div role="navigation" />' },
  },
  "jsx-a11y/aria-unsupported-elements": {
    title: "ARIA on an element that is never shown",
    message: "This element is never shown, so its ARIA never reaches screen-reader users.",
    wcag: ["4.1.2"],
    impact: "minor",
    examples: { failing: '<meta charSet="utf-8" aria-label="Encoding" />', passing: '<meta charSet="utf-8" />' },
  },
  "jsx-a11y/no-interactive-element-to-noninteractive-role": {
    title: "Control with the role of content",
    message: "This role hides that the element is a control, so screen-reader users do not know that they can use it.",
    wcag: ["4.1.2"],
    impact: "serious",
    examples: { failing: '<button role="article">Read on</button>', passing: "<button>Read on</button>" },
  },
  "jsx-a11y/no-noninteractive-element-to-interactive-role": {
    title: "Content with the role of a control",
    message:
      "This role replaces the element's own meaning, so screen-reader users lose the heading, list or landmark that it was.",
    wcag: ["1.3.1", "4.1.2"],
    impact: "moderate",
    examples: {
      failing: '<h2 role="button" tabIndex={0}>Details</h2>',
      passing: '<h2><button type="button">Details</button></h2>',
    },
  },
  "jsx-a11y/no-redundant-roles": {
    title: "Role that the tag has already",
    message:
      "The tag has this role already. It gives screen-reader users nothing, and will mislead them if the tag changes.",
    wcag: ["4.1.2"],
    impact: "minor",
    examples: { failing: '<button role="button">Save</button>', passing: "<button>Save</button>" },
  },
  "jsx-a11y/role-has-required-aria-props": {
    title: "Role without its state",
    message: "This role lacks a state that it needs, so screen-reader users cannot tell how the control is set.",
    wcag: ["4.1.2"],
    impact: "serious",
    examples: {
      failing: '<div role="switch" tabIndex={0}>Wi-Fi</div>',
      passing: '<div role="switch" tabIndex={0} aria-checked={on}>Wi-Fi</div>',
    },
  },
  "jsx-a11y/role-supports-aria-props": {
    title: "State that the role does not have",
    message: "This attribute means nothing on this role, so screen-reader users never hear it.",
    wcag: ["4.1.2"],
    impact: "moderate",
    examples: {
      failing: '<a href="/news" aria-checked="true">News</a>',
      passing: '<a href="/news" aria-current="page">News</a>',
    },
  },
  "jsx-a11y/scope": {
    title: "Scope outside a header cell",
    message: "scope works only on a header cell, so screen-reader users hear the table's cells without this header.",
    wcag: ["1.3.1"],
    impact: "moderate",
    examples: { failing: '<td scope="col">Price</td>', passing: '<th scope="col">Price</th>' },
  },
};
