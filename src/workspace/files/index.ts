export { discover, type Discovery } from "./discover";
export { isIgnored } from "./ignored";
export { readSource, TooLargeError } from "./read";
export { type SkipReason, skipReason } from "./skip";
