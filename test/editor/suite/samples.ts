export const component = (markup: string) => `export function Card({ save, photo }) {\n  return ${markup};\n}\n`;

/** The code itself settles this one. */
export const MISSPELT = component(`<nav aria-lable="Main">Menu</nav>`);
export const SPELT = MISSPELT.replace("aria-lable", "aria-label");

/** This one takes words. */
export const NO_ALT = component(`<img src={photo} />`);
export const WITH_ALT = component(`<img src={photo} alt="Our team" />`);

export const reply = (...operations: object[]) => JSON.stringify({ operations });
export const ADD_ALT = reply({ op: "set_attribute", element: 1, name: "alt", value: "Our team" });
