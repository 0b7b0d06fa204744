// A send-only channel to the owner's phone, through ntfy. A protected topic needs NTFY_TOKEN.
//
//   { "outbound": { "toOwner": { "channel": "ntfy" } },
//     "plugins": { "ntfy": { "topic": "a-name-that-nobody-will-guess" } } }
import type { Context } from 'human-harness';

interface Reply {
  id?: string;
  code?: number;
  error?: string;
}

/** ntfy turns a longer message into an attachment. */
const MAX_BYTES = 4096;
/** ntfy's error code for a used-up daily quota, and how long to wait before retrying. */
const DAILY_QUOTA_ERROR = { code: 42908, waitMs: 60 * 60_000 };

/** Error codes by HTTP status. "unknown" means that the message may or may not have been sent. */
const ERROR_CODES: Record<number, string> = {
  200: 'unknown',
  400: 'rejected',
  413: 'rejected',
  504: 'unknown',
};

const failure = (message: string, code?: string, retryAfterMs?: number) =>
  Object.assign(new Error(message), { code, retryAfterMs });

export const name = 'ntfy';
export const inject = ['config', 'persona', 'net', 'outlets'];

export function apply(ctx: Context) {
  const { topic, baseUrl } = ctx.config.options<Record<'topic' | 'baseUrl', string>>(name, {
    type: 'object',
    properties: {
      topic: {
        type: 'string',
        pattern: '^[\\w-]{1,64}$',
        description: '1 to 64 of A-Z, a-z, 0-9, - and _',
      },
      baseUrl: { type: 'string', pattern: '^https?://\\S+$', default: 'https://ntfy.sh' },
    },
    required: ['topic'],
  });
  const token = ctx.net.secret('NTFY_TOKEN');

  ctx.outlets.channels.define({
    name,
    // A character takes at most four bytes in UTF-8.
    maxLength: MAX_BYTES / 4,

    async send({ to, text }) {
      if (to !== 'owner') throw failure(`ntfy reaches only the owner, not "${to}".`, 'rejected');
      if (Buffer.byteLength(text) > MAX_BYTES) {
        throw failure(`The message is over ntfy's limit of ${MAX_BYTES} bytes.`, 'rejected');
      }

      // Sends JSON, because an HTTP header cannot hold a title in every alphabet.
      const response = await ctx.net.request(baseUrl.replace(/\/*$/, '/'), {
        json: { topic, title: ctx.persona.name, message: text },
        headers: token ? { authorization: `Bearer ${token}` } : undefined,
      });
      const { id, code, error = '' } = (response.json() ?? {}) as Reply;
      if (response.ok && id) return;

      const { status } = response;
      const detail = `${status} ${ctx.net.scrub(`${error}`).slice(0, 200)}`.trim();
      const fix = token ? ' Check NTFY_TOKEN.' : ' NTFY_TOKEN is not set.';
      throw failure(
        `ntfy answered ${detail}.${status === 401 || status === 403 ? fix : ''}`,
        ERROR_CODES[status],
        code === DAILY_QUOTA_ERROR.code ? DAILY_QUOTA_ERROR.waitMs : undefined,
      );
    },
  });
}
