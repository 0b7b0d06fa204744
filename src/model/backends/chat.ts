// The chat-completions protocol, which OpenRouter and many other servers share.
import type { Schema } from '../../lib/schema.ts';
import { asAmount, asText, valueAt } from '../../lib/validate.ts';
import type { BackendReply, BackendRequest } from '../types.ts';

/** Room for a model that must reason. Some will not take less than 1,024. */
export const REASONING_TOKENS = 1500;

export function messagesOf({ system, text }: BackendRequest) {
  const user = { role: 'user', content: text };
  return system ? [{ role: 'system', content: system }, user] : [user];
}

/** Strict mode refuses a schema in which any object has an optional or an unlisted property. */
function isStrict(schema: Schema): boolean {
  const { type, properties = {}, required = [], additionalProperties, items, anyOf = [] } = schema;
  const isClosed =
    additionalProperties === false &&
    Object.keys(properties).every((key) => required.includes(key));
  const inner = [...Object.values(properties), ...anyOf, ...(items ? [items] : [])];

  return (type !== 'object' || isClosed) && inner.every(isStrict);
}

export function schemaFormat(name: string, schema: Schema) {
  return {
    type: 'json_schema',
    json_schema: { name: name.replace(/[^\w-]/g, '_'), strict: isStrict(schema), schema },
  };
}

export function replyOf(body: unknown): BackendReply {
  return {
    text: asText(valueAt(body, 'choices', 0, 'message', 'content')),
    truncated: valueAt(body, 'choices', 0, 'finish_reason') === 'length',
    input: asAmount(valueAt(body, 'usage', 'prompt_tokens')),
    output: asAmount(valueAt(body, 'usage', 'completion_tokens')),
  };
}

/** Whether the model spent tokens on reasoning, by any of the ways in which servers tell. */
export function hasReasoned(body: unknown): boolean {
  const message = valueAt(body, 'choices', 0, 'message');
  return Boolean(
    valueAt(body, 'usage', 'completion_tokens_details', 'reasoning_tokens') ||
      valueAt(message, 'reasoning_content') ||
      valueAt(message, 'reasoning') ||
      /^\s*<think>\s*[^\s<]/.test(asText(valueAt(message, 'content'))),
  );
}

/** What OpenRouter says a call cost. With the owner's own provider key, that bill comes on top. */
export function costOf(body: unknown): number | undefined {
  const usage = valueAt(body, 'usage');
  const cost = asAmount(valueAt(usage, 'cost'));
  const upstream = valueAt(usage, 'is_byok')
    ? asAmount(valueAt(usage, 'cost_details', 'upstream_inference_cost'))
    : 0;
  return cost === undefined || upstream === undefined ? undefined : cost + upstream;
}
