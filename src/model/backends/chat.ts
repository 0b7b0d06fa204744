// Builds requests and parses replies for the chat-completions API, which OpenRouter and many other
// servers share.
import type { Schema } from '../../lib/schema.ts';
import { countTokens } from '../../lib/text.ts';
import { asList, asNonNegative, asText, valueAt, withoutDescriptions } from '../../lib/validate.ts';
import { base64Of, hasImages } from '../images.ts';
import type { BackendReply, BackendRequest, Usage } from '../types.ts';

/** Extra output tokens for a model that always reasons. Some models require at least 1,024. */
export const REASONING_TOKENS = 1500;

/** Where the LiteLLM gateway reports what a call cost. */
const COST_HEADER = 'x-litellm-response-cost';

/** How servers say that a model takes no system message. */
export const NO_SYSTEM_ROLE =
  /\bsystem\b.{0,40}\b(?:role|message|prompt|instruction)|\brole.{0,60}\bsystem\b|developer instruction|roles must alternate|only user and assistant/i;

export interface MessageOptions {
  /** The system prompt goes at the start of the user's message. */
  hasNoSystemRole?: boolean;
  /** The fields that mark the end of the text to cache. */
  cacheMark?: object;
}

/** Without "high", OpenAI's newer models take a picture at its full size, for many times the tokens. */
function userMessage(text: string, request: BackendRequest) {
  if (!hasImages(request)) return { role: 'user', content: text };

  const images = (request.images ?? []).map((image) => ({
    type: 'image_url',
    image_url: { url: `data:${image.type};base64,${base64Of(image)}`, detail: 'high' },
  }));
  return { role: 'user', content: [{ type: 'text', text }, ...images] };
}

export function chatMessages(request: BackendRequest, options: MessageOptions = {}) {
  const { system, text, stableLength } = request;
  const { hasNoSystemRole, cacheMark } = options;
  if (!system) return [userMessage(text, request)];
  if (hasNoSystemRole) return [userMessage(`${system}\n\n${text}`, request)];

  const parts = [
    { type: 'text', text: system.slice(0, stableLength), ...cacheMark },
    { type: 'text', text: system.slice(stableLength) },
  ];
  const content = cacheMark && stableLength ? parts.filter((part) => part.text) : system;
  return [{ role: 'system', content }, userMessage(text, request)];
}

/** Whether strict mode accepts the schema: no object may have optional or additional properties. */
function isStrict(schema: Schema): boolean {
  const { type, properties = {}, required = [], additionalProperties, items, anyOf = [] } = schema;
  const isClosed =
    additionalProperties === false &&
    Object.keys(properties).every((key) => required.includes(key));
  const children = [...Object.values(properties), ...anyOf, ...(items ? [items] : [])];

  return (type !== 'object' || isClosed) && children.every(isStrict);
}

/** The prompt's text already has the descriptions of the fields. */
export function schemaFormat(name: string, described: Schema) {
  const schema = withoutDescriptions(described);
  return {
    type: 'json_schema',
    json_schema: { name: name.replace(/[^\w-]/g, '_'), strict: isStrict(schema), schema },
  };
}

/** The content is a text, or a list of blocks of which only those of the type "text" are the answer. */
function textIn(content: unknown): string {
  const blocks = asList(content).filter((block) => valueAt(block, 'type') === 'text');
  return asText(content) || blocks.map((block) => asText(valueAt(block, 'text'))).join('');
}

/** An estimate, for a server that shows the thinking and does not count it. */
function shownThinkingTokens(message: unknown): number {
  const content = valueAt(message, 'content');
  const blocks = asList(content).filter((block) => valueAt(block, 'type') === 'thinking');

  return countTokens(
    asText(valueAt(message, 'reasoning_content') ?? valueAt(message, 'reasoning')).trim() +
      blocks.map((block) => textIn(valueAt(block, 'thinking'))).join('') +
      (/^\s*<think>(.*?)(?:<\/think>|$)/s.exec(asText(content))?.[1]?.trim() ?? ''),
  );
}

/** The output is the largest figure that the counts support: Gemini has its thinking only in the total. */
function usageIn(usage: unknown): Usage & { reasoning: number } {
  const count = (...path: string[]) => asNonNegative(valueAt(usage, ...path));
  const input = count('prompt_tokens');
  const completion = count('completion_tokens');
  const itemised = count('completion_tokens_details', 'reasoning_tokens') ?? 0;
  const total = count('total_tokens');

  const rest = total !== undefined && input !== undefined ? total - input : undefined;
  // More thinking than completion tokens means that the thinking is not counted among them.
  const counted =
    completion !== undefined && itemised > completion ? completion + itemised : completion;
  const output = counted === undefined ? asNonNegative(rest) : Math.max(counted, rest ?? 0);

  return {
    input,
    output,
    reasoning: Math.max(itemised, (output ?? 0) - (completion ?? Infinity)),
    cacheRead: count('prompt_tokens_details', 'cached_tokens') ?? count('prompt_cache_hit_tokens'),
    cacheWrite: count('prompt_tokens_details', 'cache_write_tokens'),
  };
}

/** Some servers refuse with the status 200, and say so in the finish reason. */
function refusalIn(choice: unknown): BackendReply['refusal'] {
  const finish = asText(valueAt(choice, 'finish_reason'));

  if (finish === 'model_context_window_exceeded') return { kind: 'context', reason: finish };
  if (/^(?:content_filter|sensitive)/.test(finish)) return { kind: 'filtered', reason: finish };
  if (asText(valueAt(choice, 'message', 'refusal'))) return { kind: 'filtered', reason: 'refusal' };
}

export function parseReply(body: unknown): BackendReply {
  const choice = valueAt(body, 'choices', 0);
  const message = valueAt(choice, 'message');
  const usage = usageIn(valueAt(body, 'usage'));

  return {
    ...usage,
    text: textIn(valueAt(message, 'content')),
    reasoning: usage.reasoning || shownThinkingTokens(message),
    truncated: valueAt(choice, 'finish_reason') === 'length',
    refusal: refusalIn(choice),
  };
}

/**
 * Returns the cost that OpenRouter reports, plus the provider's charge if the owner uses their own
 * key.
 */
export function reportedCost(body: unknown): number | undefined {
  const usage = valueAt(body, 'usage');
  const cost = asNonNegative(valueAt(usage, 'cost'));
  const upstream = valueAt(usage, 'is_byok')
    ? asNonNegative(valueAt(usage, 'cost_details', 'upstream_inference_cost'))
    : 0;
  return cost === undefined || upstream === undefined ? undefined : cost + upstream;
}

/** The cost in the body or in a gateway's header. A gateway reports 0 for a model that it has no price for. */
export function costReportedBy(body: unknown, headers: Record<string, string | undefined>) {
  const reported = [Number(headers[COST_HEADER]), reportedCost(body)].map(asNonNegative);
  return Math.max(...reported.map((usd) => usd ?? 0)) || undefined;
}
