// The `chats` service. A chat app brings only its protocol. Pairing, cursors, repeats, groups, commands,
// splitting and back-off are done here, once for all apps.

import type { Context } from '../../../kernel.ts';
import { Fault } from '../../../lib/fault.ts';
import * as s from '../../../lib/schema.ts';
import { t } from '../../../lib/translate.ts';
import type { Conversation } from '../conversation.ts';
import { overheardEraser } from '../groups/groups.ts';
import { createRevising } from '../revising.ts';
import { openInvitations } from './invitations.ts';
import { createMembers } from './members.ts';
import { openProgress } from './progress.ts';
import { channelFor } from './sending.ts';
import type { ChatApp, ChatListing, Chats } from './types.ts';
import { unpairRequest } from './unpair.ts';

/** A larger number has lost digits when the JSON was parsed. */
const APP_ID = {
  anyOf: [
    s.string({ minLength: 1 }),
    s.integer({ minimum: -Number.MAX_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER }),
  ],
  description: t`an id in the app, in quotes if it has over 15 digits`,
} as s.Schema<string | number>;

const LISTING = {
  owner: s.optional(APP_ID),
  guests: s.array(APP_ID, { default: [] }),
  groups: s.array(APP_ID, { default: [] }),
};

/** "unknown" says that the message may have arrived. Any status that is not here is tried again. */
const CODES_BY_STATUS: Record<number, string> = {
  200: 'unknown',
  400: 'rejected',
  401: 'token',
  403: 'rejected',
  404: 'rejected',
  413: 'rejected',
  504: 'unknown',
};

export function createChats(ctx: Context, conversation: Conversation): (owner: Context) => Chats {
  const { store, time } = ctx;
  const revising = createRevising(ctx, conversation);

  ctx.requests.define(unpairRequest(store));
  store.erasers.define(overheardEraser(store));

  function connect(app: ChatApp) {
    const members = createMembers(ctx, app);
    const progress = openProgress(store, app.name);

    // Most lives have no chat app, so they do not load the code that receives.
    async function start(signal: AbortSignal) {
      const [{ listen }, { createReceiver }] = await Promise.all([
        import('./listening.ts'),
        import('./receiving.ts'),
      ]);

      await listen(ctx, app, {
        signal,
        hear: createReceiver(ctx, { app, members, progress, conversation, revising, signal }),
        cursor: progress.cursor,
        saveCursor(cursor) {
          if (!signal.aborted) progress.saveCursor(cursor);
        },
        knows: (who) => members.personOf(who) !== undefined,
        moveGroup: members.moveGroup,
        isPairing: () => openInvitations(store, time.now()).length > 0,
      });
    }

    function listenUntilUndone() {
      const controller = new AbortController();
      const abort = () => controller.abort();
      time.stopping.addEventListener('abort', abort, { signal: controller.signal });

      void start(controller.signal);
      return abort;
    }

    const undos = [
      ctx.outlets.channels.define(channelFor(ctx, app, members, progress)),
      ctx.life.whileLiving(listenUntilUndone),
    ];
    return () => {
      for (const undo of undos) undo();
    };
  }

  return (owner) => ({
    options: <T>(name: string, properties: Record<string, s.Schema>) =>
      ctx.config.options(name, s.object({ ...LISTING, ...properties })) as T & ChatListing,

    define(app) {
      if (!ctx.config.disables('channel', app.name)) owner.effect(() => connect(app));
    },

    refusal: (status, message, retryAfterMs) =>
      new Fault(CODES_BY_STATUS[status] ?? 'failed', ctx.net.scrub(message), { retryAfterMs }),
  });
}
