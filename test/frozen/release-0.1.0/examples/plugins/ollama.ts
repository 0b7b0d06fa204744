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
  model_info?: Record<string, unknown>;
}

/** Room for the thinking of a model that cannot stop. */
const THINKING_TOKENS = 1500;

/** gpt-oss ignores `think: false`, and takes a level instead. */
const mustThink = (model: string) => model.includes('gpt-oss');

export const name = 'ollama';
export const inject = ['config', 'engine'];

export function apply(ctx: Context) {
  const { engine, paths } = ctx.config;
  const { keepAlive } = ctx.config.options<{ keepAlive: string }>(name, {
    type: 'object',
    properties: { keepAlive: { type: 'string', default: '30m' } },
  });
  const baseUrl = (engine.baseUrl ?? 'http://127.0.0.1:11434').replace(/(\/v1)?\/?$/, '');

  ctx.engine.backends.define({
    name,
    baseUrl,

    lacks() {
      if (engine.fast || engine.deep) return undefined;
      return `${paths.config}: "engine.deep" is missing; it must name a model from "ollama list".`;
    },

    describe: async (model) => ({ reasoningTokens: mustThink(model) ? THINKING_TOKENS : 0 }),

    async inspect(model) {
      const shown = await ctx.engine
        .fetchJson(`${baseUrl}/api/show`, { json: { model } })
        .catch((error: Error & { code?: string }) => {
          if (error.code === 'model') {
            error.message = `Ollama lacks it. Run "ollama pull ${model}".`;
          }
          throw error;
        });

      const info = (shown as ShowReply).model_info ?? {};
      const size = info[`${info['general.architecture']}.context_length`];
      return { contextTokens: typeof size === 'number' ? size : undefined };
    },

    async call({ model, system, text, schema, maxTokens, contextTokens }) {
      const json = {
        model,
        messages: [
          { role: 'system', content: system },
          { role: 'user', content: text },
        ],
        stream: false,
        format: schema,
        // Otherwise a prompt that is too long loses a part, and the reply does not say so.
        truncate: false,
        think: mustThink(model) ? 'low' : false,
        keep_alive: keepAlive,
        options: { num_ctx: contextTokens, num_predict: maxTokens },
      };
      const reply = (await ctx.engine.fetchJson(`${baseUrl}/api/chat`, { json })) as ChatReply;

      return {
        text: reply.message?.content ?? '',
        truncated: reply.done_reason === 'length',
        input: reply.prompt_eval_count ?? 0,
        output: reply.eval_count ?? 0,
      };
    },
  });
}
