import type { OwnRule } from "./rule";

export const OWN_RULES: OwnRule[] = [];
