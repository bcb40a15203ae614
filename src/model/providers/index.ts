export { LOCAL_PRESETS, type Price, type Provider, type ProviderId, PROVIDERS } from "./catalogue";
export { connect, type ConnectOptions, testConnection, type Wait } from "./connection";
export { costOf, formatCost } from "./cost";
export {
  describeEndpoint,
  type Endpoint,
  normaliseBaseUrl,
  type ProviderChoice,
  ProviderError,
  resolveEndpoint,
} from "./endpoint";
export { listModels } from "./models";
