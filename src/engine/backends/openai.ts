// Any OpenAI-compatible server. They differ in small ways, which it learns from their refusals.
import type { Context } from '../../kernel.ts';
import { endpoint } from '../../lib/address.ts';
import { codeOf, messageOf } from '../../lib/fault.ts';
import type { Backend, BackendRequest } from '../types.ts';
import { messagesOf, replyOf, schemaFormat } from './chat.ts';

const OPENAI = 'https://api.openai.com/v1';

export function openai({ config, net, engine }: Context): Backend {
  const { baseUrl = OPENAI, fast, deep } = config.engine;
  const key = net.secret('OPENAI_API_KEY');
  let { jsonMode } = config.engine;
  let limitField = baseUrl === OPENAI ? 'max_completion_tokens' : 'max_tokens';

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
      // DeepSeek reasons by default, and would spend the whole limit on it.
      thinking: new URL(baseUrl).hostname === 'api.deepseek.com' ? { type: 'disabled' } : undefined,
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
    return false;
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

    async call(request) {
      for (;;) {
        try {
          return replyOf(
            await engine.fetchJson(endpoint(baseUrl, 'chat/completions'), {
              json: bodyOf(request),
              key,
            }),
          );
        } catch (error) {
          if (codeOf(error) !== 'request' || !adaptTo(messageOf(error))) throw error;
        }
      }
    },
  };
}
