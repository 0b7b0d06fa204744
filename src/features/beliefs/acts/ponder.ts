// It works at an open question. Only a firm belief can close one; otherwise it says
// what is missing, which is what it next searches for.

import type { Context } from '../../../kernel.ts';
import { isPublic, PUBLIC } from '../../../lib/audience.ts';
import { numbered } from '../../../lib/numbered.ts';
import * as s from '../../../lib/schema.ts';
import { usedIn } from '../../../lib/similarity.ts';
import { withoutAddresses } from '../../../lib/text.ts';
import { HOUR } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Episode } from '../../memory/episode.ts';
import { settles } from '../../reading/claims.ts';
import type { Belief } from '../evidence.ts';
import type { Thread } from '../threads.ts';

/** Time for a search to bring something in, or for a thought to ripen where there is no web. */
const RESTS = { reading: 20 * HOUR, alone: 3 * HOUR };
const MOST_OF_EACH = 4;

const PROMPT = {
  en: {
    text: 'I am working at this question. Does one of my numbered notes settle it? If not, what is missing?',
    thought: 'where I have got to, in one or two short sentences in the first person',
    settledBy: 'the note that answers the question',
    missing: 'a short web search that would find what is missing; empty if it is settled',
    doubted: 'not yet sure',
  },
  zh: {
    text: '我在琢磨这个问题。编了号的笔记里，有哪一条能把它答清楚吗？如果没有，还缺什么？',
    thought: '我想到哪一步了，一两句短话，第一人称',
    settledBy: '回答了这个问题的那条笔记',
    missing: '能找到所缺内容的一条简短搜索词；已经答清楚就留空',
    doubted: '还拿不准',
  },
};

type Note = Belief | Episode;

export function ponder(ctx: Context): Act {
  const { threads, beliefs, memory, time } = ctx;
  const { words } = ctx.persona;
  const say = ctx.persona.pick(PROMPT);
  const hasWeb = ctx.config.web.enabled;

  const isRested = ({ ponderedAt }: Thread) =>
    !ponderedAt || time.now() - Date.parse(ponderedAt) > (hasWeb ? RESTS.reading : RESTS.alone);
  const ready = () => threads.open().filter((thread) => isPublic(thread) && isRested(thread));

  /** A reading that became a belief speaks only through that belief, which may have fallen. */
  async function notesOn({ question }: Thread): Promise<Note[]> {
    const near = beliefs.about(question, 3 * MOST_OF_EACH).filter(isPublic);
    const recalled = await memory.recall(question, { limit: MOST_OF_EACH, audience: PUBLIC });
    const read = recalled.filter(({ url, belief }) => url && !belief);
    return [...near.filter(({ held }) => held).slice(0, MOST_OF_EACH), ...read];
  }

  const isFirm = (note: Note) => 'claim' in note && settles(ctx, note);
  const textOf = (note: Note) => ('claim' in note ? note.claim : note.text);

  async function run(): Promise<Outcome> {
    const thread = ctx.dice.pick(ready(), threads.pressure);
    const known = await notesOn(thread);
    const notes = numbered(known, (note) =>
      isFirm(note) ? textOf(note) : `${textOf(note)} (${say.doubted})`,
    );

    const answer = await ctx.engine.ask({
      name: 'ponder',
      tier: 'deep',
      schema: s.object({
        thought: s.words(300, say.thought),
        settledBy: notes.oneOrNone(say.settledBy),
        missing: s.string({ maxLength: 120, description: say.missing }),
      }),
      text: say.text,
      system: await ctx.voice.inward(),
      material: { question: thread.question, notes: notes.lines, before: thread.thought ?? '' },
    });

    const thought = words.sentence(ctx.voice.withoutMood(withoutAddresses(answer.thought)));
    const basis = notes.at(answer.settledBy);
    const common = { ok: true, note: thread.id };

    if (basis && isFirm(basis)) {
      threads.close(thread.id, textOf(basis), [basis]);
      const story = words.join([thread.question, thought, words.settled]);
      return { ...common, story, satisfies: { [drive]: 0.5 }, affect: 'calm' };
    }

    const missing = withoutAddresses(answer.missing) || thread.question;
    const used = usedIn(`${thought} ${missing}`, known, textOf);
    const staysOpen = threads.ponder(thread.id, thought, missing, used);
    memory.rehearse(used.map(({ id }) => id));

    const story = words.join([thread.question, thought, staysOpen ? '' : words.letGo]);
    return { ...common, story, satisfies: { [drive]: 0.35 } };
  }

  function affordance() {
    const [first] = ready();
    return first ? threads.pressure(first) : 0;
  }

  const drive = hasWeb ? 'coherence' : 'curiosity';
  return { name: 'ponder', drive, cost: 'deep', affordance, run };
}
