import { PROVIDERS, type ProviderId } from "./catalogue";

/** What the user said. An empty string counts as not given. */
export interface ProviderChoice {
  provider: string;
  model?: string;
  baseUrl?: string;
  apiKey?: string;
}

/** Where requests go. It holds the key, so show it only through `describeEndpoint`. */
export interface Endpoint {
  provider: ProviderId;
  /** Without a trailing slash. */
  baseUrl: string;
  /** Undefined only for a compatible server, which is then asked which one model it serves. */
  model?: string;
  apiKey?: string;
}

/** A choice of provider that cannot work. The message never holds a key. */
export class ProviderError extends Error {
  override name = "ProviderError";
}

/** Fills in the provider's defaults, or throws a `ProviderError`. It reads no environment variable. */
export function resolveEndpoint(choice: ProviderChoice): Endpoint {
  const provider = Object.values(PROVIDERS).find(({ id }) => id === choice.provider);
  if (!provider) {
    const known = Object.keys(PROVIDERS).join(", ");
    throw new ProviderError(`unknown provider "${choice.provider}"; the providers are none, ${known}`);
  }

  const baseUrl = choice.baseUrl?.trim() || provider.baseUrl;
  if (!baseUrl) throw new ProviderError(`${provider.id} needs a base URL, such as http://127.0.0.1:11434/v1`);

  const apiKey = choice.apiKey?.trim() || undefined;
  if (provider.needsKey && !apiKey) throw new ProviderError(`${provider.label} needs a key (${provider.keyVariable})`);
  // The error that fetch throws for a bad header would quote it.
  if (apiKey && /[^\x20-\x7e]/.test(apiKey)) {
    throw new ProviderError("the key holds a line break or another character that no key has; copy it again");
  }

  const model = choice.model?.trim() || provider.defaultModel;
  return { provider: provider.id, baseUrl: normaliseBaseUrl(baseUrl), model, apiKey };
}

/** One spelling for each address, or a `ProviderError`. The errors do not quote it: it may be a misplaced key. */
export function normaliseBaseUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new ProviderError("the base URL must start with http:// or https://, as in http://127.0.0.1:11434/v1");
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new ProviderError("the base URL cannot hold a user name, a password or a query; give the key separately");
  }
  return url.origin + url.pathname.replace(/\/+$/, "").replace(/\/chat\/completions$/, "");
}

/** The destination in a line, such as "gpt-5.4-mini at https://api.openai.com/v1". */
export function describeEndpoint({ model, baseUrl }: Endpoint): string {
  return `${model ?? "the model"} at ${baseUrl}`;
}
