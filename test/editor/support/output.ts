/** Starts each line that the suite prints, to tell it from the editor's own logging. It is invisible. */
export const OUR_LINE = "\u200B";
