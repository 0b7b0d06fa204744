// The chat-completions protocol, which OpenRouter and many other servers share.
import { asAmount, asText, dig } from '../../lib/validate.ts';
import type { BackendReply, BackendRequest } from '../types.ts';

export function messagesOf({ system, text }: BackendRequest) {
  const user = { role: 'user', content: text };
  return system ? [{ role: 'system', content: system }, user] : [user];
}

export function schemaFormat(name: string, schema: unknown) {
  return {
    type: 'json_schema',
    json_schema: { name: name.replace(/[^\w-]/g, '_'), strict: true, schema },
  };
}

export function replyOf(body: unknown): BackendReply {
  return {
    text: asText(dig(body, 'choices', 0, 'message', 'content')),
    truncated: dig(body, 'choices', 0, 'finish_reason') === 'length',
    input: asAmount(dig(body, 'usage', 'prompt_tokens')),
    output: asAmount(dig(body, 'usage', 'completion_tokens')),
  };
}
