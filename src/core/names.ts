const SAYS_NOTHING =
  /^(an? |the |my )?(image|img|picture|pic|photo|graphic|icon|button|btn|link|input|field|label|text|alt|alt text|element|untitled|placeholder|todo|tbd|fixme|click|click here|here|undefined|null)\s*\d*$/i;
const FILE_NAME = /\.(png|jpe?g|gif|svg|webp|avif|bmp|ico)$/i;

/** Whether a name tells a listener nothing: a role, a file name, a placeholder, or no letters at all. */
export function isJunkName(name: string): boolean {
  const words = name.trim();
  return !/[\p{L}\p{N}]/u.test(words) || SAYS_NOTHING.test(words) || FILE_NAME.test(words);
}
