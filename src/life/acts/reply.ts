// It answers what one person has said, ahead of anything else.
import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import * as s from '../../lib/schema.ts';
import { plain } from '../../lib/text.ts';
import { SECOND } from '../../lib/units.ts';
import type { Act, Outcome } from '../acts.ts';

/** Time for a second message to follow the first, and share its answer. */
const PAUSE = 2 * SECOND;

const PROMPT = {
  en: {
    owner:
      'My person has written to me. I answer their message as myself, about as briefly as they wrote.',
    guest:
      'A guest, not my person, has written to me. I answer their message as myself, about as briefly as they wrote.',
    reply: 'what I say back',
    me: 'me',
    them: 'them',
  },
  zh: {
    owner: '我的那个人给我发了消息。我用自己的口气回，长短和对方差不多。',
    guest: '一位客人（不是我的那个人）给我发了消息。我用自己的口气回，长短和对方差不多。',
    reply: '我回的话',
    me: '我',
    them: '对方',
  },
};

export function reply({ persona, time, story, engine, voice, memory, conversation }: Context): Act {
  const { words } = persona;
  const say = persona.pick(PROMPT);
  const schema = s.object({ reply: s.words(900, say.reply) });

  async function run(): Promise<Outcome> {
    const waiting = conversation.waiting();
    const person = waiting[0]?.from;
    if (!person) return { ok: false, note: 'nothing to answer' };

    const messages = waiting.filter((message) => message.from === person);
    const isOwner = person === OWNER;
    const answer = await engine.ask({
      name: 'reply',
      tier: 'deep',
      schema,
      text: isOwner ? say.owner : say.guest,
      system: await voice.identity(person),
      material: {
        lately: memory.recent(5, person).map((episode) => episode.text),
        earlier: conversation
          .history(person)
          .map((line) => `${'to' in line ? say.me : say.them}: ${line.text}`),
        message: messages.map((message) => message.text),
      },
      maxTokens: 600,
    });

    const text = plain(answer.reply);
    const who = isOwner ? words.you : words.guest(person.slice(person.indexOf(':') + 1));
    for (const message of messages) story.tell('heard', words.heard(who, message.text));
    conversation.answer(person, messages, text);

    return {
      ok: true,
      story: isOwner ? text : words.saidTo(who, text),
      satisfies: { connection: 0.5 },
      affect: 'warmth',
    };
  }

  function due() {
    const [first] = conversation.waiting();
    if (!first) return undefined;

    // A message dated by another clock, in the future or not at all, waits no longer than any.
    const sent = Date.parse(first.at);
    return sent <= time.now() ? sent + PAUSE : time.now();
  }

  return { name: 'reply', drive: 'connection', cost: 'deep', affordance: () => 0, due, run };
}
