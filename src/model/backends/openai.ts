// A backend for any OpenAI-compatible server. Servers differ in small ways, so it adapts its
// requests to their error messages (see dialect.ts).

import type { Context } from '../../kernel.ts';
import { endpoint, isLocal } from '../../lib/address.ts';
import { keyVariableOf } from '../../lib/credentials.ts';
import { codeOf, Fault } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import { asList, asNonNegative, asText, valueAt } from '../../lib/validate.ts';
import type { Route } from '../../runtime/config.ts';
import { hasImages, namesImage } from '../images.ts';
import type { Backend, BackendReply, BackendRequest, Inspection } from '../types.ts';
import { costReportedBy, parseReply, REASONING_TOKENS } from './chat.ts';
import { createDialect, type Dialect } from './dialect.ts';
import { createVisionLookup } from './vision.ts';

const OPENAI_BASE_URL = 'https://api.openai.com/v1';

/** Where the model lists of vLLM, llama-server and gateways give a model's context size. */
const CONTEXT_SIZE_FIELDS = [
  ['max_model_len'],
  ['meta', 'n_ctx'],
  ['meta', 'n_ctx_train'],
  ['context_length'],
  ['max_context_length'],
  ['max_input_tokens'],
];
/** How many of the server's models to name when the configured one is not listed. */
const MAX_NAMES_SHOWN = 5;

/** An unlisted model is a warning and not an error, because some servers accept any name. */
function inspectModelList(model: string, entries: unknown[]): Inspection {
  // Gemini lists a model with a prefix that a request does not need, and Ollama with a tag.
  const ids = [model, `models/${model}`, `${model}:latest`];
  const entry = entries.find((listed) => ids.includes(asText(valueAt(listed, 'id'))));
  if (entry) {
    const sizes = CONTEXT_SIZE_FIELDS.map((path) => asNonNegative(valueAt(entry, ...path)));
    return { contextTokens: sizes.find(Boolean) };
  }

  const names = entries.slice(0, MAX_NAMES_SHOWN).map((listed) => asText(valueAt(listed, 'id')));
  return {
    doubt: t`The server does not list ${model}. It lists ${names.join(', ') || 'nothing'}.`,
  };
}

export function openai({ config, net, engine, time }: Context): Backend {
  const lookUpVision = createVisionLookup(engine, time.now);
  const dialects = new Map<string, Dialect>();

  /** A fallback on another server does not get the key of the first one, unless it names that variable. */
  function serverOf(route: Route) {
    const { baseUrl = OPENAI_BASE_URL, keyVariable = 'OPENAI_API_KEY' } = route;
    const isKeyOfOther =
      !route.keyVariable &&
      route.baseUrl !== config.engine.baseUrl &&
      keyVariable === keyVariableOf(config.engine);

    return { baseUrl, keyVariable, key: isKeyOfOther ? undefined : net.secret(keyVariable) };
  }

  function dialectOf(route: Route, model: string): Dialect {
    const { baseUrl = OPENAI_BASE_URL } = route;
    const id = `${baseUrl} ${model}`;
    const dialect = dialects.get(id) ?? createDialect(new URL(baseUrl), route);
    dialects.set(id, dialect);
    return dialect;
  }

  async function call(request: BackendRequest): Promise<BackendReply> {
    const { route = config.engine, model, maxTokens } = request;
    const { baseUrl, key } = serverOf(route);
    const dialect = dialectOf(route, model);

    try {
      const url = endpoint(baseUrl, 'chat/completions');
      const { body, headers } = await engine.fetchResponse(url, {
        json: dialect.bodyOf(request),
        key,
      });
      const reply = parseReply(body);
      dialect.recordAccepted(Boolean(reply.cacheWrite));
      return { ...reply, usd: costReportedBy(body, headers) };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;

      // The call ran, and may be billed. With no counts, the engine books its worst case.
      if (error.code === 'length') return { text: '', truncated: true, reasoning: maxTokens };
      if (hasImages(request) && namesImage(error, model)) throw error;
      if (error.code === 'request' && dialect.adaptTo(error.details.serverText ?? '')) {
        return call(request);
      }
      throw error;
    }
  }

  return {
    name: 'openai',
    baseUrl: OPENAI_BASE_URL,
    mayCutPrompts: true,
    call,

    lacks(route = config.engine) {
      const { baseUrl, keyVariable, key } = serverOf(route);

      if (!route.fast && !route.deep) {
        const setting = route === config.engine ? 'engine.deep' : 'engine.fallback.deep';
        return t`${config.file}: "${setting}" is missing; it must name a model of that server.`;
      }
      if (!key && baseUrl === OPENAI_BASE_URL) {
        return t`${keyVariable} is not set. Export it, or point engine.baseUrl at a local server.`;
      }
      if (!key && route.keyVariable && !isLocal(new URL(baseUrl))) {
        return t`${keyVariable} is not set. Export it, with your key for ${new URL(baseUrl).host}.`;
      }
    },

    describe: async (model, route = config.engine) => ({
      reasoningTokens: dialectOf(route, model).stillThinks() ? REASONING_TOKENS : 0,
    }),

    takesImages(model, route = config.engine) {
      const { baseUrl, key } = serverOf(route);
      return lookUpVision(baseUrl, model, key);
    },

    async inspect(model, route = config.engine) {
      const { baseUrl, keyVariable, key } = serverOf(route);
      if (!key && !isLocal(new URL(baseUrl))) {
        return {
          doubt: t`${keyVariable} is not set, so the server was not asked. Most want a key.`,
        };
      }

      try {
        const list = await engine.fetchJson(endpoint(baseUrl, 'models'), { key });
        return inspectModelList(model, asList(valueAt(list, 'data')));
      } catch (error) {
        // A server may not have this route, or the key may not have access to it.
        if (!['model', 'request', 'forbidden'].includes(codeOf(error))) throw error;
        return { doubt: t`The server gives no list of models. Should engine.baseUrl end in /v1?` };
      }
    },
  };
}
