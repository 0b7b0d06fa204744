// Any OpenAI-compatible server. They differ in small ways, which it learns from their refusals.
import type { Context } from '../../kernel.ts';
import { endpoint, isLocal } from '../../lib/address.ts';
import { codeOf, messageOf } from '../../lib/fault.ts';
import { asAmount, asList, asText, valueAt } from '../../lib/validate.ts';
import type { Backend, BackendRequest, Inspection } from '../types.ts';
import { hasReasoned, messagesOf, REASONING_TOKENS, replyOf, schemaFormat } from './chat.ts';

const OPENAI = 'https://api.openai.com/v1';

/** Where a list of models tells their size: vLLM, llama-server, and gateways. */
const SIZE_FIELDS = [
  ['max_model_len'],
  ['meta', 'n_ctx'],
  ['meta', 'n_ctx_train'],
  ['context_length'],
];
/** How many of a server's models to name when it lacks the one that is wanted. */
const NAMES_SHOWN = 5;

/** Some servers answer to any name, so one that is not listed is only a doubt. */
function inspectionOf(model: string, entries: unknown[]): Inspection {
  const entry = entries.find((one) => valueAt(one, 'id') === model);
  if (entry) {
    return {
      contextTokens: SIZE_FIELDS.map((path) => asAmount(valueAt(entry, ...path))).find(Boolean),
    };
  }

  const names = entries.slice(0, NAMES_SHOWN).map((one) => asText(valueAt(one, 'id')));
  return { doubt: `The server does not list ${model}. It lists ${names.join(', ') || 'nothing'}.` };
}

/** Reasoning spends the answer's tokens, so it is switched off wherever the way to is known. */
function reasoningSwitch(server: URL): Record<string, object> {
  if (server.hostname === 'api.deepseek.com') return { thinking: { type: 'disabled' } };
  return isLocal(server) ? { chat_template_kwargs: { enable_thinking: false } } : {};
}

export function openai({ config, net, engine }: Context): Backend {
  const { baseUrl = OPENAI, fast, deep } = config.engine;
  const key = net.secret('OPENAI_API_KEY');
  let { jsonMode } = config.engine;
  let limitField = baseUrl === OPENAI ? 'max_completion_tokens' : 'max_tokens';
  let noReasoning = reasoningSwitch(new URL(baseUrl));
  /** The models that have been seen to reason all the same. */
  const reasoners = new Set<string>();

  function bodyOf(request: BackendRequest) {
    const formats = {
      json_schema: schemaFormat(request.name, request.schema),
      json_object: { type: 'json_object' },
      none: undefined,
    };
    return {
      model: request.model,
      messages: messagesOf(request),
      [limitField]: request.maxTokens,
      response_format: formats[jsonMode],
      ...noReasoning,
    };
  }

  /** Changes what the refusal objects to, for good. Returns whether there was anything to change. */
  function adaptTo(refusal: string): boolean {
    if (/response_format|json_schema/.test(refusal) && jsonMode !== 'none') {
      jsonMode = jsonMode === 'json_schema' ? 'json_object' : 'none';
      return true;
    }
    if (refusal.includes('max_completion_tokens') && limitField === 'max_tokens') {
      limitField = 'max_completion_tokens';
      return true;
    }
    if (Object.keys(noReasoning).some((field) => refusal.includes(field))) {
      noReasoning = {};
      return true;
    }
    return false;
  }

  async function complete(request: BackendRequest): Promise<unknown> {
    const url = endpoint(baseUrl, 'chat/completions');
    try {
      return await engine.fetchJson(url, { json: bodyOf(request), key });
    } catch (error) {
      if (codeOf(error) === 'request' && adaptTo(messageOf(error))) return complete(request);
      throw error;
    }
  }

  return {
    name: 'openai',
    baseUrl,

    lacks() {
      if (!fast && !deep) {
        return `${config.paths.config}: "engine.deep" is missing; it must name a model of that server.`;
      }
      if (!key && baseUrl === OPENAI) {
        return 'OPENAI_API_KEY is not set. Export it, or point engine.baseUrl at a local server.';
      }
    },

    describe: async (model) => ({ reasoningTokens: reasoners.has(model) ? REASONING_TOKENS : 0 }),

    async inspect(model) {
      if (!key && !isLocal(new URL(baseUrl))) {
        return {
          doubt: 'OPENAI_API_KEY is not set, so the server was not asked. Most want a key.',
        };
      }

      try {
        const list = await engine.fetchJson(endpoint(baseUrl, 'models'), { key });
        return inspectionOf(model, asList(valueAt(list, 'data')));
      } catch (error) {
        // A server need not have this route, and a key may be barred from it.
        if (!['model', 'request', 'forbidden'].includes(codeOf(error))) throw error;
        return { doubt: 'The server gives no list of models. Should engine.baseUrl end in /v1?' };
      }
    },

    async call(request) {
      const body = await complete(request);
      if (hasReasoned(body)) reasoners.add(request.model);
      return replyOf(body);
    },
  };
}
