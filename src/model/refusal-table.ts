// How providers say no. The first row that matches gives the kind of a refusal. The words and codes
// come before the statuses, because providers use one status for several kinds.

export type RefusalKind =
  | 'key'
  | 'forbidden'
  | 'region'
  | 'model'
  | 'quota'
  | 'rate'
  | 'context'
  | 'filtered'
  | 'length'
  | 'request'
  | 'server';

/** What a response says about its error. */
export interface Evidence {
  status?: number;
  /** The values of its `code` and `type` fields. */
  codes?: readonly string[];
  /** Its messages, and the server's host. */
  text: string;
  /** The server named a time to try again, or said that a retry can succeed. */
  isTemporary?: boolean;
}

/** A row matches if each of its fields does. */
interface Row {
  kind: RefusalKind;
  status?: readonly number[];
  code?: readonly string[];
  text?: RegExp;
  isTemporary?: true;
}

const ROWS: readonly Row[] = [
  // OpenRouter, OpenAI and Gemini.
  { kind: 'region', code: ['region_restricted', 'unsupported_country_region_territory'] },
  { kind: 'region', text: /not available in your region|unsupported_country_region_territory/i },
  { kind: 'region', text: /user location is not supported/i },

  // Gemini answers a wrong key with 400, and so does LiteLLM if it has no database.
  { kind: 'key', code: ['no_db_connection'] },
  { kind: 'key', text: /API key not valid|pass a valid API key/i },
  { kind: 'key', status: [401] },

  // DashScope uses OpenAI's code for "no money" for its limit of tokens per minute.
  { kind: 'rate', status: [429], text: /aliyun|alibabacloud|allocated quota exceeded/i },
  // OpenAI, DashScope, Zhipu, Moonshot and LiteLLM.
  { kind: 'quota', code: ['insufficient_quota', 'Arrearage', '1113'] },
  { kind: 'quota', code: ['exceeded_current_quota_error', 'budget_exceeded'] },
  { kind: 'quota', text: /insufficient_quota|credit balance is too low/i },
  { kind: 'rate', status: [402], isTemporary: true },
  { kind: 'quota', status: [402] },
  { kind: 'rate', status: [429] },

  // OpenAI, when a model has spent all its output tokens on thinking.
  { kind: 'length', text: /max_tokens or model output limit was reached/i },

  // OpenAI, llama.cpp, Zhipu and Mistral.
  { kind: 'context', code: ['context_length_exceeded', 'exceed_context_size_error'] },
  { kind: 'context', code: ['1261', '3059'] },
  // DeepSeek, vLLM, LM Studio, Ollama and LiteLLM.
  { kind: 'context', text: /context[ _]?(?:length|size|window)/i },
  // Gemini and DashScope.
  { kind: 'context', text: /input token count.{0,40}exceeds|range of input length/i },
  // Moonshot, Zhipu and Anthropic.
  { kind: 'context', text: /exceeded model token limit|token length too long/i },
  { kind: 'context', text: /prompt (?:is )?too long|exceeds max length/i },
  { kind: 'context', status: [413] },

  // OpenAI, DashScope, Moonshot, Zhipu and OpenRouter.
  { kind: 'filtered', code: ['invalid_prompt', 'data_inspection_failed', 'content_filter'] },
  { kind: 'filtered', code: ['1301', 'content_policy_violation', 'refusal'] },
  { kind: 'filtered', text: /\bflagged\b|inappropriate content|high risk/i },
  // DeepSeek, LiteLLM, Mistral and OpenRouter.
  { kind: 'filtered', text: /content exists risk|ContentPolicyViolationError/i },
  { kind: 'filtered', text: /blocked by guardrail|request blocked/i },

  // llama.cpp reports an error of the model's chat template with 500.
  { kind: 'request', text: /system role not supported|roles must alternate/i },

  { kind: 'forbidden', status: [403] },
  { kind: 'server', status: [404], isTemporary: true },
  { kind: 'model', status: [404] },
  { kind: 'model', code: ['model_not_found', 'invalid_model', '1211'] },
  { kind: 'model', text: /not a valid model|invalid model|model[ _]not[ _](?:exist|found)/i },
];

function matches(row: Row, { status = 0, codes = [], text, isTemporary }: Evidence): boolean {
  return (
    (row.status?.includes(status) ?? true) &&
    (row.code?.some((code) => codes.includes(code)) ?? true) &&
    (row.text?.test(text) ?? true) &&
    (!row.isTemporary || isTemporary === true)
  );
}

export function classify(evidence: Evidence): RefusalKind {
  const { status = 500 } = evidence;
  const isClientError = status >= 300 && status < 500 && status !== 408;
  return ROWS.find((row) => matches(row, evidence))?.kind ?? (isClientError ? 'request' : 'server');
}

/** Where a refusal of the kind "context" names the model's window. */
const WINDOW_PATTERNS = [
  /context (?:length|size|window) (?:is|of)(?: only)? (\d+)/i,
  /context (?:length|size|window) \((?:n_ctx: )?(\d+)/i,
  /(\d+) maximum/i,
  /tokens allowed \((\d+)\)/i,
  /input length should be \[1, ?(\d+)\]/i,
  /token limit\W+(\d+)/i,
  /(?:n_ctx|max input tokens)\W+(\d+)/i,
];

export function windowIn(text: string): number | undefined {
  const [, tokens] = WINDOW_PATTERNS.map((pattern) => pattern.exec(text)).find(Boolean) ?? [];
  return tokens ? Number(tokens) : undefined;
}
