// The providers that `hh init` offers by name. docs/PROVIDERS.md gives the source of each price.
import { t } from '../../lib/translate.ts';
import type { Route } from '../../runtime/config.ts';

/** An entry of `engine.prices` as it is in the file, in USD for a million tokens. */
export interface Price {
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
}

export const FREE: Price = { input: 0, output: 0 };

export interface Provider {
  /** Its description in the menu. */
  about: string;
  /** What it writes under `engine`. */
  settings: Pick<Route, 'backend'> & Partial<Route>;
  /** At the highest rate of the day, with no introductory discount. */
  prices?: { date: string; page: string; models: Record<string, Price> };
  /** It runs the model itself, so every model is free. */
  isFree?: boolean;
}

type Model = [id: string, input: number, output: number, cacheRead: number, cacheWrite?: number];

interface Hosted extends Required<Pick<Route, 'baseUrl' | 'keyVariable' | 'jsonMode'>> {
  about: string;
  fast: Model;
  deep: Model;
  date: string;
  page: string;
}

function hosted({ about, fast, deep, date, page, ...server }: Hosted): Provider {
  const models = [deep, fast].map(([id, input, output, cacheRead, cacheWrite]) => [
    id,
    { input, output, cacheRead, ...(cacheWrite && { cacheWrite }) },
  ]);
  return {
    about,
    settings: { backend: 'openai', ...server, fast: fast[0], deep: deep[0] },
    prices: { date, page, models: Object.fromEntries(models) },
  };
}

export const OPENAI_BASE_URL = 'https://api.openai.com/v1';

/** In the order of the menu. A name that ends in "-cn" is the same provider for mainland China. */
export const PROVIDERS: Record<string, Provider> = {
  openrouter: {
    about: t`many models with one key, for at most $0.50 a day by default`,
    settings: { backend: 'openrouter' },
  },
  ollama: {
    about: t`a model on this machine, free`,
    settings: { backend: 'ollama' },
    isFree: true,
  },
  compatible: {
    about: t`any server or gateway that is compatible with OpenAI, by its address`,
    settings: { backend: 'openai' },
  },
  'claude-cli': {
    about: t`the "claude" command, on your subscription`,
    settings: { backend: 'claude-cli' },
  },
  offline: { about: t`no model: canned answers, to look around`, settings: { backend: 'offline' } },

  'openrouter-cn': {
    about: t`OpenRouter, with models that work in mainland China and Hong Kong`,
    settings: {
      backend: 'openrouter',
      fast: 'deepseek/deepseek-v4.1-flash-1214',
      deep: 'deepseek/deepseek-v4-pro-0813',
    },
  },
  openai: hosted({
    about: 'OpenAI',
    baseUrl: OPENAI_BASE_URL,
    keyVariable: 'OPENAI_API_KEY',
    jsonMode: 'json_schema',
    fast: ['gpt-6-luna', 0.1, 0.5, 0.01, 0.125],
    deep: ['gpt-6.1-terra', 1, 5, 0.05, 1.25],
    date: '2026-12-21',
    page: 'https://developers.openai.com/api/docs/pricing',
  }),
  gemini: hosted({
    about: 'Gemini (Google)',
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai',
    keyVariable: 'GEMINI_API_KEY',
    jsonMode: 'json_schema',
    fast: ['gemini-3.1-flash-lite', 0.25, 1.5, 0.025],
    deep: ['gemini-3.8-flash', 1.5, 7.5, 0.15],
    date: '2026-12-21',
    page: 'https://ai.google.dev/gemini-api/docs/pricing',
  }),
  deepseek: hosted({
    about: 'DeepSeek',
    baseUrl: 'https://api.deepseek.com',
    keyVariable: 'DEEPSEEK_API_KEY',
    jsonMode: 'json_object',
    fast: ['deepseek-flash', 0.3, 1.2, 0.006],
    deep: ['deepseek-v4-pro', 1.32, 3.96, 0.044],
    date: '2026-12-21',
    page: 'https://api-docs.deepseek.com/quick_start/pricing',
  }),
  qwen: hosted({
    about: t`Qwen (DashScope)`,
    baseUrl: 'https://dashscope-intl.aliyuncs.com/compatible-mode/v1',
    keyVariable: 'DASHSCOPE_API_KEY',
    jsonMode: 'json_object',
    fast: ['qwen3.8-flash', 0.15, 0.47, 0.016, 0.2],
    deep: ['qwen3.7-plus', 0.4, 1.6, 0.08, 0.5],
    date: '2026-12-30',
    page: 'https://www.alibabacloud.com/help/en/model-studio/model-pricing',
  }),
  'qwen-cn': hosted({
    about: t`Qwen (DashScope) in mainland China`,
    baseUrl: 'https://dashscope.aliyuncs.com/compatible-mode/v1',
    keyVariable: 'DASHSCOPE_API_KEY',
    jsonMode: 'json_object',
    fast: ['qwen3.8-flash', 0.15, 0.47, 0.016, 0.2],
    deep: ['qwen3.7-plus', 0.276, 1.101, 0.056, 0.345],
    date: '2026-12-30',
    page: 'https://www.alibabacloud.com/help/zh/model-studio/model-pricing',
  }),
  kimi: hosted({
    about: t`Kimi (Moonshot)`,
    baseUrl: 'https://api.moonshot.ai/v1',
    keyVariable: 'MOONSHOT_API_KEY',
    jsonMode: 'json_schema',
    fast: ['kimi-k3.1-pro', 2, 10, 0.2, 2],
    deep: ['kimi-k3.1-pro', 2, 10, 0.2, 2],
    date: '2026-12-21',
    page: 'https://platform.kimi.ai/docs/pricing/chat',
  }),
  'kimi-cn': hosted({
    about: t`Kimi (Moonshot) in mainland China`,
    baseUrl: 'https://api.moonshot.cn/v1',
    keyVariable: 'MOONSHOT_API_KEY',
    jsonMode: 'json_schema',
    fast: ['kimi-k3.1-pro', 1.95, 10.17, 0.195],
    deep: ['kimi-k3.1-pro', 1.95, 10.17, 0.195],
    date: '2026-12-21',
    page: 'https://platform.kimi.com/docs/pricing/chat',
  }),
  glm: hosted({
    about: t`GLM (Zhipu)`,
    baseUrl: 'https://api.z.ai/api/paas/v4',
    keyVariable: 'ZAI_API_KEY',
    jsonMode: 'json_object',
    fast: ['glm-5.3-flash', 0.15, 0.5, 0.03],
    deep: ['glm-5.3', 1.4, 4.4, 0.26],
    date: '2026-12-21',
    page: 'https://docs.z.ai/guides/overview/pricing',
  }),
  'glm-cn': hosted({
    about: t`GLM (Zhipu) in mainland China`,
    baseUrl: 'https://open.bigmodel.cn/api/paas/v4',
    keyVariable: 'ZAI_API_KEY',
    jsonMode: 'json_object',
    fast: ['glm-5.3-flash', 0.12, 0.42, 0.035],
    deep: ['glm-5.3', 1.2, 4.2, 0.3],
    date: '2026-11-11',
    page: 'https://docs.bigmodel.cn/cn/guide/start/pricing',
  }),

  lmstudio: {
    about: t`LM Studio on this machine, free`,
    settings: {
      backend: 'openai',
      baseUrl: 'http://localhost:1234/v1',
      keyVariable: 'LM_API_TOKEN',
      jsonMode: 'json_schema',
    },
    isFree: true,
  },
  llamacpp: {
    about: t`llama.cpp's llama-server on this machine, free`,
    settings: {
      backend: 'openai',
      baseUrl: 'http://localhost:9931/v1',
      keyVariable: 'LLAMA_API_KEY',
      jsonMode: 'json_schema',
    },
    isFree: true,
  },
};
