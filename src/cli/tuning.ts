import { setFlagsFromString } from "node:v8";

/**
 * Sets V8 up for a process that lives for seconds. Each worker thread compiles the parser and the rules for itself,
 * and optimising them hard costs more than it ever gains back. Trees die young, given room to.
 */
export function tuneForShortRun(): void {
  const flags = [
    // Optimise only the hottest code. The flag was renamed, and V8 prints an error for a name it does not know.
    process.versions.node.startsWith("20.") ? "--interrupt-budget=2000000" : "--invocation-count-for-turbofan=30000",
    "--no-turbo-inlining",
    "--no-wasm-tier-up",
    "--no-wasm-dynamic-tiering",
    "--min-semi-space-size=32",
    "--max-semi-space-size=32",
    "--semi-space-growth-factor=16",
    "--heap-growing-percent=100",
  ];
  for (const flag of flags) setFlagsFromString(flag);
}
