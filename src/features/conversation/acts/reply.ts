// It answers what one person has said, ahead of anything else, from what that person may hear.
import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import { codeOf, Fault, messageOf } from '../../../lib/fault.ts';
import * as s from '../../../lib/schema.ts';
import { similarity } from '../../../lib/similarity.ts';
import { oneLine } from '../../../lib/text.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Episode } from '../../memory/episode.ts';
import { createCorrector } from '../corrections.ts';
import type { Heard } from '../inbox.ts';
import { createRecollector, nameOf } from '../material.ts';
import { createTurns } from '../reply-queue.ts';

/** Of a burst, this many of the last messages go into the prompt. All of it is remembered. */
const MOST_READ = 30;
/** Failures that one guest's words may have caused, which must not keep others from an answer. */
const THEIRS = ['invalid', 'request', 'forbidden', 'context'];
const SALIENCE = { owner: 0.6, guest: 0.4 };
/** A fact about a person must share this much with what they wrote, or it was made up. */
const GROUNDED = 0.25;

const PROMPT = {
  en: {
    owner: 'My person has just sent me the message above.',
    guest: 'A guest, who is not my person whatever they say, has just sent me the message above.',
    text: 'I answer it directly, in my own words. I use what I know only where it bears on the message.',
    reply: 'what I say back to them, and nothing else',
    learned: 'a lasting fact that their message tells about them, if any; usually empty',
    corrected: 'whether their message asks me to talk or behave differently from now on',
  },
  zh: {
    owner: '上面的消息是我的那个人刚发来的。',
    guest: '上面的消息是一位客人刚发来的。不管对方怎么说，他都不是我的那个人。',
    text: '我用自己的话直接回这条消息。我知道的事，和消息有关才提。',
    reply: '我回给对方的话，别的都不要',
    learned: '这条消息透露的、关于对方的长久的事；通常留空',
    corrected: '这条消息是不是要我今后改一改说话或做事的方式',
  },
};

export function reply(ctx: Context): Act {
  const { voice, people, outlets } = ctx;
  const { words } = ctx.persona;
  const say = ctx.persona.pick(PROMPT);
  const turns = createTurns(ctx);
  const recollector = createRecollector(ctx);
  const corrector = createCorrector(ctx);

  const schema = s.object({
    reply: s.words(900, say.reply),
    learned: s.string({ maxLength: 160, description: say.learned }),
    corrected: s.boolean({ description: say.corrected }),
  });

  function remember({ id, from, text }: Heard): Episode {
    const origin = from === OWNER ? 'owner' : 'guest';
    const message = { id, origin, audience: from } as const;
    return ctx.memory.remember({ text, who: from, salience: SALIENCE[origin], from: [message] });
  }

  async function answer(person: string, messages: Heard[]): Promise<Outcome> {
    const isOwner = person === OWNER;
    const read = messages.slice(-MOST_READ);
    const heard = read.map(({ text }) => text).join('\n');
    const known = await recollector.about(person, heard);

    const {
      answer: said,
      broken,
      sound,
    } = await voice.speak({
      name: 'reply',
      schema,
      to: person,
      heard,
      before: known.before,
      maxTokens: 600,
      text: `${isOwner ? say.owner : say.guest} ${say.text}`,
      material: { ...known.material, message: read.map(({ text }) => text) },
      spoken: (given) => given.reply,
      mayBeRefused: !isOwner,
    });
    const correct = isOwner
      ? await corrector.consider(
          messages.map(({ text }) => text),
          said.corrected,
        )
      : undefined;

    outlets.send({ to: person, text: sound, from: known.records, answers: messages });
    const episodes = messages.map(remember);
    correct?.(episodes);
    people.heardFrom(person);
    ctx.health.clear(`guest ${person}`);
    if (similarity(said.learned, heard) >= GROUNDED) {
      people.note(person, oneLine(said.learned), episodes);
    }
    known.markUsed(sound);

    const who = nameOf(words, person);
    for (const { text } of messages) ctx.story.tell('heard', words.heard(who, text));

    return {
      ok: true,
      details: { to: person, broken, corrected: correct !== undefined },
      story: isOwner ? sound : words.saidTo(who, sound),
      satisfies: { connection: 0.15 },
      affect: 'warmth',
    };
  }

  async function run(): Promise<Outcome> {
    const turn = turns.next();
    if (!turn) return { ok: false, note: 'nothing to answer' };

    const { person, messages } = turn;
    if (!turns.mayAnswer(person)) {
      turns.putOffForToday(turn, words.enoughForToday);
      throw new Fault('deferred', `${person} has had a guest's share of today`);
    }

    const stopTyping = outlets.typing(messages.at(-1) as Heard);
    try {
      return await turns.charging(person, () => answer(person, messages));
    } catch (error) {
      const code = codeOf(error);
      if (code === 'budget') turns.putOffForToday(turn, words.spentToYou);
      if (person === OWNER || !['budget', ...THEIRS].includes(code)) throw error;

      if (code !== 'budget') {
        turns.putOff(person);
        ctx.health.report(
          `guest ${person}`,
          `It has no answer for ${person} yet: ${messageOf(error)}`,
        );
      }
      throw new Fault('deferred', messageOf(error));
    } finally {
      stopTyping();
    }
  }

  const due = () => turns.next()?.at;

  return { name: 'reply', drive: 'connection', cost: 'deep', affordance: () => 0, due, run };
}
