import { type Endpoint, ProviderError } from "./endpoint";
import { dig, exchange, type Limits, textAt } from "./transport";
import { troubleWith } from "./trouble";

const NOT_FOR_CHAT = /embed|whisper|tts|transcribe|dall-e|moderation|rerank/i;

/** The chat models that a server offers, by name. Throws a `ProviderError` that says why there is no list. */
export async function listModels(endpoint: Endpoint, options: Partial<Limits> = {}): Promise<string[]> {
  const { timeoutSeconds = 15, signal } = options;
  const result = await exchange(endpoint, "/models", undefined, { timeoutSeconds, signal });
  const trouble = troubleWith(result, { ...endpoint, model: undefined });
  if (trouble) throw new ProviderError(trouble.failure.message);

  const body = dig(result, "body");
  const list = Array.isArray(body) ? body : dig(body, "data");
  // Ollama's list is null until a model has been pulled.
  if (list === null) return [];
  if (!Array.isArray(list)) throw new ProviderError(`${endpoint.baseUrl} gave no list of models; check the base URL`);
  const names = list.map((model) => textAt(model, "id"));
  return names.filter((name) => name && !NOT_FOR_CHAT.test(name)).sort();
}

/** The model that was chosen or, failing that, the only one on offer. */
export async function modelOf(endpoint: Endpoint, limits: Limits): Promise<string> {
  if (endpoint.model) return endpoint.model;
  const [only, ...others] = await listModels(endpoint, limits);
  if (!only) throw new ProviderError(`${endpoint.baseUrl} has no models; load one first`);
  if (others.length === 0) return only;
  const names = [only, ...others].slice(0, 10).join(", ");
  throw new ProviderError(`${endpoint.baseUrl} has ${others.length + 1} models; choose one, such as ${names}`);
}
