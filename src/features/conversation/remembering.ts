// Records answered messages as episodes and as lines of the story.
import type { Context } from '../../kernel.ts';
import { withHostsOnly } from '../../lib/address.ts';
import { audienceOf, OWNER } from '../../lib/audience.ts';
import { cut } from '../../lib/text.ts';
import type { Heard } from '../../voice/messages.ts';
import { storyNameOf } from './material.ts';
import { foreignTexts, fullText, isOwnVoice, isReaction } from './message-text.ts';
import { MAX_MESSAGE_LENGTH } from './state.ts';
import { firstIdOf } from './versions.ts';

const SALIENCE = { owner: 0.6, guest: 0.4 };
const STORY_QUOTE_LENGTH = 60;

/** Removes the records of one kind that came from earlier versions of these messages. Returns their count. */
function removeOutdated({ store }: Context, kind: string, messages: readonly Heard[]): number {
  const ids = new Set(messages.map(({ id }) => firstIdOf(id)));
  const eraser = ids.size > 0 ? store.erasers.get(kind) : undefined;

  const outdated = [...(eraser?.records() ?? [])].filter(({ from = [] }) =>
    from.some((id) => ids.has(firstIdOf(id))),
  );
  if (outdated.length > 0) eraser?.remove(new Set(outdated.map(({ id }) => id)));
  return outdated.length;
}

/** With someone else's words in it, the episode is trusted no more than a page. */
function remember(ctx: Context, message: Heard) {
  const { id, from } = message;
  const speaker = from === OWNER ? 'owner' : 'guest';
  const origin = foreignTexts(message).length > 0 ? 'web' : speaker;

  // What they said aloud is remembered as their words, with no label.
  const attachments = message.attachments?.filter((one) => !one.text || !isOwnVoice(one, message));

  return ctx.memory.remember({
    text: cut(fullText({ ...message, attachments }, ctx.persona.locale, 0), MAX_MESSAGE_LENGTH),
    who: from,
    salience: SALIENCE[speaker],
    from: [{ id, origin, audience: audienceOf(from) }],
  });
}

/** An edit takes the place of what was remembered of the message. `hadFacts` says that it removed some. */
export function rememberMessages(ctx: Context, messages: readonly Heard[]) {
  const { locale } = ctx.persona;
  const edits = messages.filter(({ was }) => was !== undefined);

  const hadFacts = removeOutdated(ctx, 'note on a person', edits) > 0;
  removeOutdated(ctx, 'episode', edits);
  const episodes = messages.filter((one) => !isReaction(one)).map((one) => remember(ctx, one));

  for (const message of messages) {
    const text = withHostsOnly(fullText(message, locale, STORY_QUOTE_LENGTH));
    ctx.story.tell('heard', locale.story.heard(storyNameOf(ctx, audienceOf(message.from)), text));
  }
  return { episodes, hadFacts };
}
