// Error responses in the shapes and words that providers use, each with its kind.
const row = (kind, provider, status, body, window) => ({ kind, provider, status, body, window });
const error = (message, more) => ({ error: { message, ...more } });
const gemini = (code, message) => [{ error: { code, message, status: 'INVALID_ARGUMENT' } }];
const mistral = (message, code) => ({ object: 'error', message, type: 'invalid_request', code });

/** A refusal with the status 200. */
const finish = (reason) => ({
  choices: [{ finish_reason: reason }],
  usage: { prompt_tokens: 10, completion_tokens: 0 },
});

export const REFUSALS = [
  row('filtered', 'OpenAI', 400, error('Invalid prompt.', { code: 'invalid_prompt' })),
  row('filtered', 'OpenAI, by its words', 400, error('Your prompt was flagged.')),
  row('filtered', 'OpenAI, with 200', 200, finish('content_filter')),
  row('filtered', 'Gemini', 200, finish('content_filter: PROHIBITED_CONTENT')),
  row('filtered', 'DeepSeek', 400, error('Content Exists Risk')),
  row('filtered', 'DashScope', 400, error('No.', { code: 'data_inspection_failed' })),
  row(
    'filtered',
    'DashScope, by its words',
    400,
    error('Input may contain inappropriate content.'),
  ),
  row(
    'filtered',
    'Moonshot',
    400,
    error('It was considered high risk', { type: 'content_filter' }),
  ),
  row('filtered', 'Zhipu', 400, error('系统检测到敏感内容', { code: '1301' })),
  row('filtered', 'Zhipu, with 200', 200, finish('sensitive')),
  row('filtered', 'Mistral', 403, mistral('Content blocked by guardrail')),
  row('filtered', 'LiteLLM', 400, error('litellm.ContentPolicyViolationError: no')),
  row(
    'filtered',
    'OpenRouter',
    403,
    error('No.', { metadata: { reasons: ['violence'], flagged_input: 'OURS' } }),
  ),
  row('filtered', "OpenRouter's guardrail", 403, error('Request blocked: pattern')),
  row(
    'filtered',
    'OpenRouter, with 400',
    400,
    error('No.', { metadata: { error_type: 'refusal' } }),
  ),

  row('context', 'OpenAI', 400, error('Too much.', { code: 'context_length_exceeded' })),
  row(
    'context',
    'Gemini',
    400,
    gemini(
      400,
      'The input token count (9000) exceeds the maximum number of tokens allowed (4000).',
    ),
    4000,
  ),
  row(
    'context',
    'DeepSeek and vLLM',
    400,
    error("This model's maximum context length is 4000 tokens."),
    4000,
  ),
  row('context', 'DashScope', 400, error('Range of input length should be [1, 4000]'), 4000),
  row('context', 'Moonshot', 400, error('Your request exceeded model token limit: 4000'), 4000),
  row('context', 'Moonshot, in other words', 400, error('Input token length too long')),
  row('context', 'Zhipu', 400, error('Prompt 超长', { code: '1261' })),
  row('context', 'Zhipu, by its words', 400, error('Prompt exceeds max length')),
  row('context', 'Zhipu, with 200', 200, finish('model_context_window_exceeded')),
  row(
    'context',
    'Mistral',
    400,
    mistral('Too large for model with 4000 maximum context length', '3059'),
    4000,
  ),
  row('context', 'LM Studio', 400, {
    error: 'The number of tokens to keep is greater than the context length',
  }),
  row(
    'context',
    'llama.cpp',
    400,
    error('It exceeds the available context size', { n_ctx: 4000 }),
    4000,
  ),
  row('context', 'LiteLLM', 400, error('litellm.ContextWindowExceededError: no')),
  row('context', 'Ollama', 400, { error: 'the input length exceeds the context length' }),

  row('quota', 'DeepSeek', 402, error('Insufficient Balance')),
  row('quota', 'OpenAI', 429, error('You exceeded your quota', { code: 'insufficient_quota' })),
  row('quota', 'DashScope', 400, error('Access denied.', { code: 'Arrearage' })),
  row('quota', 'Zhipu', 429, error('余额不足', { code: '1113' })),
  row('quota', 'Moonshot', 429, error('Suspended.', { type: 'exceeded_current_quota_error' })),
  row('quota', 'LiteLLM', 400, error('Over budget.', { type: 'budget_exceeded' })),

  row('rate', 'DashScope', 429, error('Allocated quota exceeded.', { code: 'insufficient_quota' })),
  row('rate', 'Zhipu', 429, error('并发数过高', { code: '1302' })),
  row('rate', 'Gemini', 429, gemini(429, 'Resource has been exhausted.')),

  row('region', 'OpenRouter', 403, error('No.', { availability: { code: 'region_restricted' } })),
  row(
    'region',
    'OpenRouter, by its words',
    403,
    error('This model is not available in your region.'),
  ),
  row('region', 'OpenAI', 403, error('No.', { code: 'unsupported_country_region_territory' })),
  row('region', 'Gemini', 400, gemini(400, 'User location is not supported for the API use.')),

  row('key', 'Gemini', 400, gemini(400, 'API key not valid. Please pass a valid API key.')),
  row('key', 'LiteLLM', 400, error('No connected db.', { type: 'no_db_connection' })),
  row('key', 'Mistral', 401, { message: 'Unauthorized' }),
  row('model', 'LiteLLM', 400, error('Invalid model name passed in model=big.')),
  row('server', 'Gemini', 503, gemini(503, 'The model is overloaded.')),
  row('server', 'a proxy', 502, '<html>Bad gateway</html>'),
];
