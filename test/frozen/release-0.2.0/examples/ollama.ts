// A model backend for Ollama's own API, which unlike its OpenAI route can set the context size.
//
//   { "engine": { "backend": "ollama", "deep": "llama3.2" }, "plugins": { "ollama": {} } }
import type { Context } from 'human-harness';

interface ChatReply {
  message?: { content?: string };
  done_reason?: string;
  prompt_eval_count?: number;
  eval_count?: number;
}

interface ShowReply {
  capabilities?: string[];
  model_info?: Record<string, unknown>;
}

const BASE_URL = 'http://127.0.0.1:11434';
/** Extra output tokens for a model whose thinking cannot be disabled. */
const THINKING_TOKENS = 1500;

/** gpt-oss ignores `think: false`, and takes a level instead. */
const mustThink = (model: string) => model.includes('gpt-oss');

const apiOf = ({ baseUrl = BASE_URL }: { baseUrl?: string }) =>
  baseUrl.replace(/(\/v1)?\/?$/, '/api');

export const name = 'ollama';
export const inject = ['config', 'engine'];

export function apply(ctx: Context) {
  const { engine } = ctx.config;
  const { keepAlive } = ctx.config.options<{ keepAlive: string }>(name, {
    type: 'object',
    properties: { keepAlive: { type: 'string', default: '30m' } },
  });

  ctx.engine.backends.define({
    name,
    baseUrl: BASE_URL,

    // `route` has the settings of `engine`, or of `engine.fallback`.
    lacks(route = engine) {
      if (route.fast || route.deep) return undefined;
      return '"engine.deep" is missing from the config; it must name a model from "ollama list".';
    },

    describe: async (model) => ({ reasoningTokens: mustThink(model) ? THINKING_TOKENS : 0 }),

    async takesImages(model, route = engine) {
      const details = await ctx.engine.fetchJson(`${apiOf(route)}/show`, { json: { model } });
      return (details as ShowReply).capabilities?.includes('vision') ?? false;
    },

    async inspect(model, route = engine) {
      const details = await ctx.engine
        .fetchJson(`${apiOf(route)}/show`, { json: { model } })
        .catch((error: Error & { code?: string }) => {
          if (error.code === 'model') {
            error.message = `Ollama lacks it. Run "ollama pull ${model}".`;
          }
          throw error;
        });

      const info = (details as ShowReply).model_info ?? {};
      const size = info[`${info['general.architecture']}.context_length`];
      return { contextTokens: typeof size === 'number' ? size : undefined };
    },

    async call({ model, system, text, images, schema, maxTokens, route = engine }) {
      const encoded = images?.map(({ bytes }) => Buffer.from(bytes).toString('base64'));
      const json = {
        model,
        messages: [
          { role: 'system', content: system },
          { role: 'user', content: text, images: encoded },
        ],
        stream: false,
        format: schema,
        // Without this, Ollama silently truncates a prompt that is too long.
        truncate: false,
        think: mustThink(model) ? 'low' : false,
        keep_alive: keepAlive,
        options: { num_ctx: route.contextTokens, num_predict: maxTokens },
      };
      const reply = (await ctx.engine.fetchJson(`${apiOf(route)}/chat`, { json })) as ChatReply;

      return {
        text: reply.message?.content ?? '',
        truncated: reply.done_reason === 'length',
        input: reply.prompt_eval_count ?? 0,
        output: reply.eval_count ?? 0,
      };
    },
  });
}
