// join_in: says something in a group unasked. It does so rarely, and only if one of its own public readings
// bears on what is being said there now.
import type { Context } from '../../../kernel.ts';
import { PUBLIC } from '../../../lib/audience.ts';
import { saysSomething } from '../../../lib/leaks.ts';
import { top } from '../../../lib/math.ts';
import * as s from '../../../lib/schema.ts';
import { termsOf } from '../../../lib/terms.ts';
import { withoutUrls } from '../../../lib/text.ts';
import { DAY, HOUR, MINUTE } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Episode } from '../../memory/state.ts';
import type { Contacts } from '../contact.ts';
import { allGroups, changeGroup } from '../groups/groups.ts';
import type { Group } from '../groups/state.ts';
import { gatherKnown, materialOf, promptLimits, saidBefore, saidLine } from '../material.ts';
import type { ReplyQueue } from '../reply-queue.ts';

/** The least time since it last joined in there, and since it last asked the model whether to. */
const GAP_MS = { joined: 3 * DAY, considered: 6 * HOUR };
/** "Now" is this many of the group's latest lines, none of them older than this. */
const TALK = { lines: 8, maxAgeMs: 45 * MINUTE };
/** A reading bears on the talk if it shares this many terms with it, and is among this many episodes. */
const READING = { minSharedTerms: 3, lookBack: 300 };

export function joinIn(ctx: Context, queue: ReplyQueue, contacts: Contacts): Act {
  const { store, time, people, outlets } = ctx;
  const prompt = ctx.persona.locale.prompts.join_in;
  const schema = s.object({
    send: s.boolean({ description: prompt.send }),
    message: s.string({ description: prompt.message }),
  });

  const isWithin = (ms: number, at = '') => time.now() - Date.parse(at) < ms;

  function isWelcome({ id, joinedAt }: Group): boolean {
    const isWaiting = ctx.conversation.waiting().some(({ from }) => `${from}` === id);
    const isTooSoon = isWithin(GAP_MS.joined, joinedAt);
    return !(isWaiting || isTooSoon || outlets.isQuiet() || contacts.isPaused(id));
  }

  function readingFor({ id, lines }: Group): Episode | undefined {
    const talk = lines.slice(-TALK.lines).filter(({ at }) => isWithin(TALK.maxAgeMs, at));
    const terms = new Set(talk.flatMap(({ text }) => termsOf(withoutUrls(text))));
    if (terms.size < READING.minSharedTerms) return undefined;

    const { told, untold = [] } = people.get(id);
    const sharedBy = ({ text }: Episode) =>
      new Set(termsOf(text).filter((one) => terms.has(one))).size;
    const isNew = (episode: Episode) => ![...told, ...untold].includes(episode.id);
    const isHeld = ({ belief = '' }: Episode) => ctx.beliefs.get(belief)?.held !== false;

    const readings = ctx.memory
      .recent(READING.lookBack, PUBLIC)
      .filter((one) => one.url && isNew(one) && isHeld(one));
    return top(readings, 1, sharedBy).find((one) => sharedBy(one) >= READING.minSharedTerms);
  }

  function chance(): { group: Group; reading: Episode } | undefined {
    for (const group of allGroups(store)) {
      const isDue = !isWithin(GAP_MS.considered, group.consideredAt) && isWelcome(group);
      const reading = isDue && queue.hasQuota(`${group.id}`) && readingFor(group);
      if (reading) return { group, reading };
    }
  }

  async function compose({ id }: Group, reading: Episode) {
    const known = await gatherKnown(ctx, id, reading.text);
    const { earlier } = materialOf(ctx, id, known, time.iso());

    const { answer, broken } = await ctx.voice.speak({
      name: 'join_in',
      schema,
      uncut: ['message'],
      maySayNothing: true,
      text: prompt.text,
      material: { found: reading.text, earlier },
      ...promptLimits(ctx),
      mayBeRefused: true,

      to: id,
      heard: '',
      before: saidBefore(known),
      spoken: ({ message }) => message,
      holdsBack: ({ send, message }) => !send || !saysSomething(message),
    });
    return answer.send && broken.length === 0 ? withoutUrls(answer.message) : '';
  }

  async function run(): Promise<Outcome> {
    const { group, reading } = chance() ?? {};
    if (!group || !reading) return { ok: false, note: 'nothing to add' };

    const { id } = group;
    changeGroup(store, id, { consideredAt: time.iso() });
    const words = await queue.withQuota(`${id}`, () => compose(group, reading));

    if (!saysSomething(words) || !isWelcome(group)) {
      people.markUntold(id, [reading.id]);
      return { ok: true, note: 'stayed out', details: { to: id } };
    }

    outlets.send({ to: id, text: `${words}\n${reading.url}`, from: [reading] });
    changeGroup(store, id, { joinedAt: time.iso() });
    people.markTold(id, [reading.id, ...(reading.belief ? [reading.belief] : [])]);

    const story = saidLine(ctx, id, words);
    return {
      ok: true,
      details: { to: id },
      story,
      satisfies: { expression: 0.4, connection: 0.2 },
    };
  }

  const affordance = () => Number(chance() !== undefined);

  return { name: 'join_in', drive: 'expression', cost: 'deep', affordance, run };
}
