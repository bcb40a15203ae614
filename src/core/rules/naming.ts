import type { RuleEntry } from "./rule";

/** Rules about the words that stand for an element. */
export const NAMING_RULES: Record<string, RuleEntry> = {
  "a11y-fixer/control-name": {
    title: "Button or link with no name",
    message:
      'This control has no name, so a screen reader says only "button" or "link", and voice control has nothing to call it.',
    wcag: ["4.1.2", "2.4.4"],
    impact: "critical",
    examples: {
      failing: "<button onClick={remove}><TrashIcon /></button>",
      passing: '<button onClick={remove} aria-label="Delete draft"><TrashIcon /></button>',
    },
  },
  "a11y-fixer/field-label": {
    title: "Field with no label",
    message: "This field has no label, so screen-reader users are not told what it is for.",
    wcag: ["4.1.2", "1.3.1", "3.3.2"],
    impact: "critical",
    examples: {
      failing: '<form><input type="email" placeholder="Email" /></form>',
      passing: '<form><label>Email <input type="email" /></label></form>',
    },
  },
  "a11y-fixer/id-reference": {
    title: "Reference to a missing id",
    message: "This refers to an id that no element has, so screen-reader users never hear the label or description.",
    wcag: ["1.3.1", "4.1.2"],
    impact: "serious",
    examples: {
      failing: '<p><label htmlFor="city">City</label><input name="city" /></p>',
      passing: '<p><label htmlFor="city">City</label><input id="city" name="city" /></p>',
    },
  },
  "a11y-fixer/junk-alt": {
    title: "Alt text that says nothing",
    message: "This alt text is a file name or a filler word, so screen-reader users learn nothing about the image.",
    wcag: ["1.1.1"],
    impact: "serious",
    examples: {
      failing: '<img src={chart} alt="chart_v2.png" />',
      passing: '<img src={chart} alt="Sales doubled in March" />',
    },
  },
  "a11y-fixer/dialog-name": {
    title: "Dialog with no name",
    message: "This dialog has no name, so screen-reader users are not told what has opened.",
    wcag: ["4.1.2"],
    impact: "serious",
    examples: {
      failing: '<div role="dialog"><h2>Share</h2></div>',
      passing: '<div role="dialog" aria-labelledby="share"><h2 id="share">Share</h2></div>',
    },
  },
  "jsx-a11y/alt-text": {
    title: "Image with no alt text",
    message: "This image has no alt text, so screen-reader users hear a file name or nothing at all.",
    wcag: ["1.1.1"],
    impact: "critical",
    examples: { failing: "<img src={map} />", passing: '<img src={map} alt="Route from the station" />' },
  },
  "jsx-a11y/anchor-has-content": {
    title: "Empty link",
    message: "This link has no content, so screen-reader users cannot tell where it goes.",
    wcag: ["2.4.4", "4.1.2"],
    impact: "serious",
    examples: { failing: '<a href="/basket" />', passing: '<a href="/basket">Basket</a>' },
  },
  "jsx-a11y/heading-has-content": {
    title: "Empty heading",
    message: "This heading is empty, so screen-reader users who move by headings land on nothing.",
    wcag: ["2.4.6", "1.3.1"],
    impact: "moderate",
    examples: { failing: "<h2 />", passing: "<h2>Delivery</h2>" },
  },
  "jsx-a11y/html-has-lang": {
    title: "Page with no language",
    message: "The page does not state its language, so a screen reader may read it with the wrong pronunciation.",
    wcag: ["3.1.1"],
    impact: "serious",
    examples: { failing: "<html />", passing: '<html lang="en" />' },
  },
  "jsx-a11y/lang": {
    title: "Unknown language code",
    message: "This is not a language code, so a screen reader may read the page with the wrong pronunciation.",
    wcag: ["3.1.1"],
    impact: "serious",
    examples: { failing: '<html lang="english" />', passing: '<html lang="en" />' },
  },
  "jsx-a11y/iframe-has-title": {
    title: "Frame with no title",
    message: "This frame has no title, so screen-reader users must enter it to learn what it holds.",
    wcag: ["4.1.2"],
    impact: "serious",
    examples: { failing: "<iframe src={url} />", passing: '<iframe src={url} title="Payment form" />' },
  },
  "jsx-a11y/img-redundant-alt": {
    title: 'Alt text that says "image"',
    message: 'A screen reader already announces an image, so its users hear "image", "photo" or "picture" twice.',
    wcag: ["1.1.1"],
    impact: "minor",
    examples: { failing: '<img src={dog} alt="Image of a beagle" />', passing: '<img src={dog} alt="A beagle" />' },
  },
  "jsx-a11y/label-has-associated-control": {
    title: "Label tied to no field",
    message: "This label is tied to no field, or has no words, so screen-reader users reach a field and hear no name.",
    wcag: ["1.3.1", "4.1.2"],
    impact: "serious",
    examples: {
      failing: '<p><label>City</label><input id="city" /></p>',
      passing: '<p><label htmlFor="city">City</label><input id="city" /></p>',
    },
  },
  "jsx-a11y/media-has-caption": {
    title: "Media with no captions",
    message: "This media has no captions, so deaf and hard-of-hearing users miss what is said.",
    wcag: ["1.2.2", "1.2.1"],
    impact: "serious",
    examples: {
      failing: "<video src={talk} controls />",
      passing: '<video src={talk} controls><track kind="captions" src={captions} /></video>',
    },
  },
  "jsx-a11y/autocomplete-valid": {
    title: "Unknown autocomplete value",
    message:
      "Browsers do not know this autocomplete value, so people who find typing or remembering hard get no help with the field.",
    wcag: ["1.3.5"],
    impact: "moderate",
    examples: {
      failing: '<input aria-label="Postcode" autoComplete="zip" />',
      passing: '<input aria-label="Postcode" autoComplete="postal-code" />',
    },
  },
};
