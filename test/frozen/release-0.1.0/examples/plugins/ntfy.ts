// Messages to the owner's phone through ntfy, one way. A protected topic needs NTFY_TOKEN.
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
/** The day's quota is spent, so there is no use in asking again soon. */
const QUOTA = { code: 42908, waitMs: 60 * 60_000 };

/** What a status means. "unknown" is for an answer that leaves open whether a message went out. */
const CODES: Record<number, string> = {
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
    // No character has more than four bytes.
    maxLength: MAX_BYTES / 4,

    async send({ to, text }) {
      if (to !== 'owner') throw failure(`ntfy reaches only the owner, not "${to}".`, 'rejected');
      if (Buffer.byteLength(text) > MAX_BYTES) {
        throw failure(`The message is over ntfy's limit of ${MAX_BYTES} bytes.`, 'rejected');
      }

      // As JSON, because a header cannot carry a title in every script.
      const response = await ctx.net.request(baseUrl.replace(/\/*$/, '/'), {
        json: { topic, title: ctx.persona.name, message: text },
        headers: token ? { authorization: `Bearer ${token}` } : undefined,
      });
      const { id, code, error = '' } = (response.json() ?? {}) as Reply;
      if (response.ok && id) return;

      const { status } = response;
      const said = `${status} ${ctx.net.scrub(`${error}`).slice(0, 200)}`.trim();
      const fix = token ? ' Check NTFY_TOKEN.' : ' NTFY_TOKEN is not set.';
      throw failure(
        `ntfy answered ${said}.${status === 401 || status === 403 ? fix : ''}`,
        CODES[status],
        code === QUOTA.code ? QUOTA.waitMs : undefined,
      );
    },
  });
}
