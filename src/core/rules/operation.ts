import type { RuleEntry } from "./rule";

/** Rules about reaching and working an element without a mouse. */
export const OPERATION_RULES: Record<string, RuleEntry> = {
  "jsx-a11y/click-events-have-key-events": {
    title: "Click with no keyboard equivalent",
    message: "Only a mouse can click this element, so keyboard and screen-reader users cannot use it.",
    wcag: ["2.1.1", "4.1.2"],
    impact: "critical",
    examples: {
      failing: "<div onClick={save}>Save</div>",
      passing: '<button type="button" onClick={save}>Save</button>',
    },
  },
  "jsx-a11y/no-static-element-interactions": {
    title: "Handler on an element with no role",
    message:
      "This element reacts to input but has no role, so keyboard and screen-reader users cannot tell that it is a control.",
    wcag: ["4.1.2", "2.1.1"],
    impact: "serious",
    examples: {
      failing: "<span onMouseDown={play}>Play</span>",
      passing: '<button type="button" onClick={play}>Play</button>',
    },
  },
  "jsx-a11y/no-noninteractive-element-interactions": {
    title: "Handler on content",
    message:
      "This element reacts to input but is announced as plain content, so keyboard and screen-reader users cannot tell that it is a control.",
    wcag: ["4.1.2", "2.1.1"],
    impact: "serious",
    examples: {
      failing: "<li onMouseDown={open}>Inbox</li>",
      passing: '<li><button type="button" onClick={open}>Inbox</button></li>',
    },
  },
  "jsx-a11y/interactive-supports-focus": {
    title: "Control that cannot take focus",
    message: "This control cannot take focus, so keyboard users cannot reach it.",
    wcag: ["2.1.1"],
    impact: "critical",
    examples: {
      failing: '<div role="button" onClick={save} onKeyDown={saveOnEnter}>Save</div>',
      passing: '<div role="button" tabIndex={0} onClick={save} onKeyDown={saveOnEnter}>Save</div>',
    },
  },
  "jsx-a11y/anchor-is-valid": {
    title: "Link that goes nowhere",
    message:
      "This link has no real address, so keyboard users cannot reach it, or screen-reader users are promised a link that goes nowhere.",
    wcag: ["2.1.1", "4.1.2"],
    impact: "serious",
    examples: {
      failing: '<a href="#" onClick={save}>Save</a>',
      passing: '<button type="button" onClick={save}>Save</button>',
    },
  },
  "jsx-a11y/mouse-events-have-key-events": {
    title: "Hover with no focus equivalent",
    message: "This happens only on hover, so keyboard users never get it.",
    wcag: ["2.1.1"],
    impact: "serious",
    examples: {
      failing: "<button onMouseOver={showHint}>Export</button>",
      passing: "<button onMouseOver={showHint} onFocus={showHint}>Export</button>",
    },
  },
  "jsx-a11y/aria-activedescendant-has-tabindex": {
    title: "Active descendant with no focus",
    message:
      "This element manages an active descendant but cannot take focus, so keyboard users cannot reach its items.",
    wcag: ["2.1.1"],
    impact: "serious",
    examples: {
      failing: '<ul role="listbox" aria-label="Size" aria-activedescendant={active} />',
      passing: '<ul role="listbox" aria-label="Size" aria-activedescendant={active} tabIndex={0} />',
    },
  },
  "jsx-a11y/no-noninteractive-tabindex": {
    title: "Tab stop that does nothing",
    message: "This element is a tab stop but not a control, so keyboard users stop on something that they cannot use.",
    wcag: ["2.4.3"],
    impact: "moderate",
    examples: { failing: "<p tabIndex={0}>Prices include tax.</p>", passing: "<p>Prices include tax.</p>" },
  },
  "jsx-a11y/tabindex-no-positive": {
    title: "Positive tabIndex",
    message: "A positive tabIndex puts this ahead of the rest of the page, so keyboard users meet things out of order.",
    wcag: ["2.4.3"],
    impact: "serious",
    examples: { failing: "<button tabIndex={2}>Next</button>", passing: "<button>Next</button>" },
  },
  "jsx-a11y/no-autofocus": {
    title: "Focus moved on load",
    message: "autoFocus moves focus unasked, so screen-reader and magnifier users miss what comes before this element.",
    wcag: ["2.4.3"],
    impact: "minor",
    examples: { failing: '<input aria-label="Search" autoFocus />', passing: '<input aria-label="Search" />' },
  },
  "jsx-a11y/no-access-key": {
    title: "Access key",
    message: "An access key can clash with the shortcuts that screen-reader and keyboard users depend on.",
    wcag: ["2.1.1"],
    impact: "minor",
    examples: { failing: '<button accessKey="s">Save</button>', passing: "<button>Save</button>" },
  },
  "jsx-a11y/no-distracting-elements": {
    title: "Moving or blinking text",
    message:
      "This text moves or blinks and cannot be paused, so people with low vision or trouble concentrating cannot read it.",
    wcag: ["2.2.2"],
    impact: "serious",
    examples: { failing: "<marquee>Sale ends today</marquee>", passing: "<p>Sale ends today</p>" },
  },
};
