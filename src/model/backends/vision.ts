// Asks an OpenAI-compatible server whether a model takes pictures. Each kind of server tells in its
// own place, and many do not tell.
import { endpoint } from '../../lib/address.ts';
import { isPending } from '../../lib/cooldowns.ts';
import { codeOf } from '../../lib/fault.ts';
import { MINUTE } from '../../lib/units.ts';
import { asList, valueAt } from '../../lib/validate.ts';
import type { ServerClient } from '../http.ts';

interface Source {
  /** From the server's address without its "/v1". */
  path: string;
  /** The request is a POST that names the model. */
  isPost?: true;
  /** The field with the list of models, and the field that names each. */
  list?: [field: string, name: string];
  /** Where the answer is: true or false, or a list that has "vision" or lacks it. */
  field: string[];
}

/** In order: Mistral, llama.cpp, LM Studio, LiteLLM, and Ollama's OpenAI route. */
const SOURCES: readonly Source[] = [
  { path: 'v1/models', list: ['data', 'id'], field: ['capabilities', 'vision'] },
  { path: 'props', field: ['modalities', 'vision'] },
  { path: 'api/v1/models', list: ['models', 'key'], field: ['capabilities', 'vision'] },
  { path: 'model_group/info', list: ['data', 'model_group'], field: ['supports_vision'] },
  { path: 'api/show', isPost: true, field: ['capabilities'] },
];

/** Short, because a local server may be started again with another model under the same name. */
const CACHE_MS = 10 * MINUTE;
/** After these failures, no other source would answer either. */
const NO_ANSWER = ['unreachable', 'timeout', 'stopped'];

function answerIn(body: unknown, { list, field }: Source, model: string): boolean | undefined {
  const entry = list
    ? asList(valueAt(body, list[0])).find((one) => valueAt(one, list[1]) === model)
    : body;
  const value = valueAt(entry, ...field);

  if (Array.isArray(value)) return value.includes('vision');
  return typeof value === 'boolean' ? value : undefined;
}

export function createVisionLookup({ fetchJson }: ServerClient, now: () => number) {
  const answers = new Map<string, { takes: boolean; expires: number }>();

  async function askServer(baseUrl: string, model: string, key?: string) {
    const root = baseUrl.replace(/\/v1\/*$/, '');

    for (const source of SOURCES) {
      const request = { key, json: source.isPost && { model } };
      const body = await fetchJson(endpoint(root, source.path), request).catch((error: unknown) => {
        if (NO_ANSWER.includes(codeOf(error))) throw error;
      });

      const answer = answerIn(body, source, model);
      if (answer !== undefined) return answer;
    }
  }

  /** True if the server does not tell, because a refusal costs nothing. */
  return async function takesImages(baseUrl: string, model: string, key?: string) {
    const id = `${baseUrl} ${model}`;
    const cached = answers.get(id);
    if (cached && isPending(cached.expires, now(), CACHE_MS)) return cached.takes;

    const takes = (await askServer(baseUrl, model, key)) ?? true;
    answers.set(id, { takes, expires: now() + CACHE_MS });
    return takes;
  };
}
