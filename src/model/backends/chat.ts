// Builds requests and parses replies for the chat-completions API, which OpenRouter and many other
// servers share.
import type { Schema } from '../../lib/schema.ts';
import { asNonNegative, asText, valueAt, withoutDescriptions } from '../../lib/validate.ts';
import type { BackendReply, BackendRequest } from '../types.ts';

/** Extra output tokens for a model that always reasons. Some models require at least 1,024. */
export const REASONING_TOKENS = 1500;

export function chatMessages({ system, text }: BackendRequest) {
  const user = { role: 'user', content: text };
  return system ? [{ role: 'system', content: system }, user] : [user];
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

export function parseReply(body: unknown): BackendReply {
  return {
    text: asText(valueAt(body, 'choices', 0, 'message', 'content')),
    truncated: valueAt(body, 'choices', 0, 'finish_reason') === 'length',
    input: asNonNegative(valueAt(body, 'usage', 'prompt_tokens')),
    output: asNonNegative(valueAt(body, 'usage', 'completion_tokens')),
  };
}

/** Whether the model used reasoning tokens. Servers report this in different ways. */
export function hasReasoned(body: unknown): boolean {
  const message = valueAt(body, 'choices', 0, 'message');
  return Boolean(
    valueAt(body, 'usage', 'completion_tokens_details', 'reasoning_tokens') ||
      valueAt(message, 'reasoning_content') ||
      valueAt(message, 'reasoning') ||
      /^\s*<think>\s*[^\s<]/.test(asText(valueAt(message, 'content'))),
  );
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
