export { type EvalReport, type EvalResult, formatEvalReport, formatEvalResult, meetsThreshold } from "./report";
export { EvalError, type EvalOptions, runEvals } from "./run";
