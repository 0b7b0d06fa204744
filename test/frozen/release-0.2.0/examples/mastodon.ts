// A channel for public Mastodon posts. The token is MASTODON_TOKEN, with the scope write:statuses.
//
//   { "outbound": { "toWorld": { "channel": "mastodon" } },
//     "plugins": { "mastodon": { "baseUrl": "https://mastodon.example" } } }
import type { Context } from 'human-harness';

interface Options {
  baseUrl: string;
  visibility: string;
  maxLength: number;
}

/** Mastodon remembers an Idempotency-Key for an hour at most. */
const IDEMPOTENCY_KEY_TTL_MS = 60 * 60_000;
/** Matches the @ of a mention, but not an @ in an email address or after a slash in a link. */
const MENTION = /(?<![\w/])@(?=[\p{L}\p{N}_])/gu;
/** An @ followed by a zero-width space looks the same, but notifies nobody. */
const ESCAPED_AT_SIGN = '@\u200b';
const NO_TOKEN_MESSAGE =
  'MASTODON_TOKEN is not set. Export a token with write:statuses, and restart.';

const failure = (message: string, code?: string, retryAfterMs?: number) =>
  Object.assign(new Error(message), { code, retryAfterMs });

function errorCode(status: number) {
  if (status === 422) return 'rejected';
  // The post may exist: the server may have failed after posting, or sent an unreadable success.
  return status >= 500 || status < 300 ? 'unknown' : undefined;
}

export const name = 'mastodon';
export const inject = ['config', 'time', 'net', 'health', 'life', 'outlets'];

export function apply(ctx: Context) {
  const { baseUrl, visibility, maxLength } = ctx.config.options<Options>(name, {
    type: 'object',
    properties: {
      baseUrl: {
        type: 'string',
        pattern: '^https?://\\S+$',
        description: 'the address of your server, such as "https://mastodon.example"',
      },
      visibility: { type: 'string', enum: ['public', 'unlisted', 'private'], default: 'unlisted' },
      maxLength: { type: 'integer', minimum: 1, default: 500 },
    },
    required: ['baseUrl'],
  });
  if (ctx.config.disables('channel', name)) return;

  const token = ctx.net.secret('MASTODON_TOKEN');

  ctx.outlets.channels.define({
    name,
    maxLength,
    idempotentFor: IDEMPOTENCY_KEY_TTL_MS,
    lacks: () => (token ? undefined : NO_TOKEN_MESSAGE),

    async send({ id, to, text }) {
      if (to !== 'public') throw failure(`Mastodon is for the public, not "${to}".`, 'rejected');
      if (!token) throw failure(NO_TOKEN_MESSAGE);

      const response = await ctx.net.request(baseUrl.replace(/\/*$/, '/api/v1/statuses'), {
        json: { status: text.replace(MENTION, ESCAPED_AT_SIGN), visibility },
        headers: { authorization: `Bearer ${token}`, 'idempotency-key': id },
      });
      const reply = (response.json() ?? {}) as { id?: string; error?: string };
      if (response.ok && reply.id) return;

      const { status, headers } = response;
      const error = `${reply.error ?? ''}`;
      const detail = `${status} ${ctx.net.scrub(error).slice(0, 200)}`.trim();
      const fix = status === 401 || status === 403 ? ' Check MASTODON_TOKEN and its scope.' : '';
      const waitMs = Date.parse(headers['x-ratelimit-reset'] ?? '') - ctx.time.now();
      throw failure(
        `Mastodon answered ${detail}.${fix}`,
        errorCode(status),
        status === 429 && waitMs > 0 ? waitMs : undefined,
      );
    },
  });

  ctx.life.whileLiving(() => {
    if (!token) {
      ctx.health.report(`channel ${name}`, `Channel ${name} is failing: ${NO_TOKEN_MESSAGE}`);
    }
  });
}
