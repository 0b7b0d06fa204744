// Public posts on a Mastodon account. The token is MASTODON_TOKEN, with the scope write:statuses.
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
const KEY_LIFE_MS = 60 * 60_000;
/** An @ that starts a name. One inside an email address, or after a link's slash, starts none. */
const MENTION = /(?<![\w/])@(?=[\p{L}\p{N}_])/gu;
/** With a zero-width space it reads the same, and notifies nobody. */
const DEFUSED = '@\u200b';
const NO_TOKEN = 'MASTODON_TOKEN is not set. Export a token with write:statuses, and restart.';

const failure = (message: string, code?: string, retryAfterMs?: number) =>
  Object.assign(new Error(message), { code, retryAfterMs });

function codeOf(status: number) {
  if (status === 422) return 'rejected';
  // The server may have posted it before it broke, or have said yes in words that we cannot read.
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
    idempotentFor: KEY_LIFE_MS,
    lacks: () => (token ? undefined : NO_TOKEN),

    async send({ id, to, text }) {
      if (to !== 'public') throw failure(`Mastodon is for the public, not "${to}".`, 'rejected');
      if (!token) throw failure(NO_TOKEN);

      const response = await ctx.net.request(baseUrl.replace(/\/*$/, '/api/v1/statuses'), {
        json: { status: text.replace(MENTION, DEFUSED), visibility },
        headers: { authorization: `Bearer ${token}`, 'idempotency-key': id },
      });
      const reply = (response.json() ?? {}) as { id?: string; error?: string };
      if (response.ok && reply.id) return;

      const { status, headers } = response;
      const error = `${reply.error ?? ''}`;
      const said = `${status} ${ctx.net.scrub(error).slice(0, 200)}`.trim();
      const fix = status === 401 || status === 403 ? ' Check MASTODON_TOKEN and its scope.' : '';
      const wait = Date.parse(headers['x-ratelimit-reset'] ?? '') - ctx.time.now();
      throw failure(
        `Mastodon answered ${said}.${fix}`,
        codeOf(status),
        status === 429 && wait > 0 ? wait : undefined,
      );
    },
  });

  ctx.life.whileLiving(() => {
    if (!token) ctx.health.report(`channel ${name}`, `Channel ${name} is failing: ${NO_TOKEN}`);
  });
}
