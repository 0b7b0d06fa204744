// A backend for any OpenAI-compatible server. Servers differ in small ways, so it adapts its
// requests to their error messages.
import type { Context } from '../../kernel.ts';
import { endpoint, isLocal } from '../../lib/address.ts';
import { codeOf, messageOf } from '../../lib/fault.ts';
import { asList, asNonNegative, asText, valueAt } from '../../lib/validate.ts';
import type { Backend, BackendRequest, Inspection } from '../types.ts';
import { chatMessages, hasReasoned, parseReply, REASONING_TOKENS, schemaFormat } from './chat.ts';

const OPENAI_BASE_URL = 'https://api.openai.com/v1';

/** Where the model lists of vLLM, llama-server and gateways give a model's context size. */
const CONTEXT_SIZE_FIELDS = [
  ['max_model_len'],
  ['meta', 'n_ctx'],
  ['meta', 'n_ctx_train'],
  ['context_length'],
];
/** How many of the server's models to name when the configured one is not listed. */
const MAX_NAMES_SHOWN = 5;

/** An unlisted model is a warning and not an error, because some servers accept any name. */
function inspectModelList(model: string, entries: unknown[]): Inspection {
  const entry = entries.find((listed) => valueAt(listed, 'id') === model);
  if (entry) {
    return {
      contextTokens: CONTEXT_SIZE_FIELDS.map((path) => asNonNegative(valueAt(entry, ...path))).find(
        Boolean,
      ),
    };
  }

  const names = entries.slice(0, MAX_NAMES_SHOWN).map((listed) => asText(valueAt(listed, 'id')));
  return { doubt: `The server does not list ${model}. It lists ${names.join(', ') || 'nothing'}.` };
}

/** Returns the request fields, if known, that disable reasoning, which would use up output tokens. */
function disableReasoningFields(server: URL): Record<string, object> {
  if (server.hostname === 'api.deepseek.com') return { thinking: { type: 'disabled' } };
  return isLocal(server) ? { chat_template_kwargs: { enable_thinking: false } } : {};
}

export function openai({ config, net, engine }: Context): Backend {
  const { baseUrl = OPENAI_BASE_URL, fast, deep } = config.engine;
  const key = net.secret(config.engine.keyVariable ?? 'OPENAI_API_KEY');
  let { jsonMode } = config.engine;
  let limitField = baseUrl === OPENAI_BASE_URL ? 'max_completion_tokens' : 'max_tokens';
  let reasoningFields = disableReasoningFields(new URL(baseUrl));
  /** The models that were seen to reason anyway. */
  const reasoningModels = new Set<string>();

  function requestBody(request: BackendRequest) {
    const formats = {
      json_schema: schemaFormat(request.name, request.schema),
      json_object: { type: 'json_object' },
      none: undefined,
    };
    return {
      model: request.model,
      messages: chatMessages(request),
      [limitField]: request.maxTokens,
      response_format: formats[jsonMode],
      ...reasoningFields,
    };
  }

  /** Changes the rejected request field for all later calls. Returns false if nothing changed. */
  function adaptTo(refusal: string): boolean {
    if (/response_format|json_schema/.test(refusal) && jsonMode !== 'none') {
      jsonMode = jsonMode === 'json_schema' ? 'json_object' : 'none';
      return true;
    }
    if (refusal.includes('max_completion_tokens') && limitField === 'max_tokens') {
      limitField = 'max_completion_tokens';
      return true;
    }
    if (Object.keys(reasoningFields).some((field) => refusal.includes(field))) {
      reasoningFields = {};
      return true;
    }
    return false;
  }

  async function complete(request: BackendRequest): Promise<unknown> {
    const url = endpoint(baseUrl, 'chat/completions');
    try {
      return await engine.fetchJson(url, { json: requestBody(request), key });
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
      if (!key && baseUrl === OPENAI_BASE_URL) {
        return 'OPENAI_API_KEY is not set. Export it, or point engine.baseUrl at a local server.';
      }
    },

    describe: async (model) => ({
      reasoningTokens: reasoningModels.has(model) ? REASONING_TOKENS : 0,
    }),

    async inspect(model) {
      if (!key && !isLocal(new URL(baseUrl))) {
        return {
          doubt: 'OPENAI_API_KEY is not set, so the server was not asked. Most want a key.',
        };
      }

      try {
        const list = await engine.fetchJson(endpoint(baseUrl, 'models'), { key });
        return inspectModelList(model, asList(valueAt(list, 'data')));
      } catch (error) {
        // A server may not have this route, or the key may not have access to it.
        if (!['model', 'request', 'forbidden'].includes(codeOf(error))) throw error;
        return { doubt: 'The server gives no list of models. Should engine.baseUrl end in /v1?' };
      }
    },

    async call(request) {
      const body = await complete(request);
      if (hasReasoned(body)) reasoningModels.add(request.model);
      return parseReply(body);
    },
  };
}
