// ponder: works on an open question. Only a firm belief can close it. Otherwise the model says what
// is missing, and `search` looks for that next.

import type { Context } from '../../../kernel.ts';
import { isPublic, PUBLIC } from '../../../lib/audience.ts';
import { numbered } from '../../../lib/numbered.ts';
import * as s from '../../../lib/schema.ts';
import { usedIn } from '../../../lib/similarity.ts';
import { fitLine } from '../../../lib/story-line.ts';
import { withoutUrls } from '../../../lib/text.ts';
import { HOUR } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Episode } from '../../memory/state.ts';
import { isFirm } from '../queries.ts';
import type { Belief, Thread } from '../state.ts';

/** The least time between two attempts at a question. */
const COOLDOWN_MS = 3 * HOUR;
/** The prompt shows up to this many beliefs, and as many episodes. */
const MAX_NOTES = 4;

type Note = Belief | Episode;

const textOf = (note: Note) => ('claim' in note ? note.claim : note.text);

export function ponder(ctx: Context): Act {
  const { threads, beliefs, memory, time } = ctx;
  const { story: say, prompts } = ctx.persona.locale;
  const hasWeb = ctx.config.web.enabled;
  // Without the web, no other act would satisfy curiosity.
  const drive = hasWeb ? 'coherence' : 'curiosity';

  /** A second attempt needs something new to think with. */
  const isReady = ({ ponderedAt, hasNews }: Thread) =>
    !ponderedAt || (hasNews && time.now() - Date.parse(ponderedAt) > COOLDOWN_MS);
  const readyThreads = () => threads.open().filter((thread) => isPublic(thread) && isReady(thread));
  const canClose = (note: Note) => 'claim' in note && isFirm(note, beliefs);

  /** A reading that became a belief is shown only as that belief, which may have been given up since. */
  async function notesOn({ question }: Thread): Promise<Note[]> {
    const similar = beliefs.about(question, 3 * MAX_NOTES).filter(isPublic);
    const recalled = await memory.recall(question, { limit: MAX_NOTES, audience: PUBLIC });
    const readings = recalled.filter(({ url, belief }) => url && !belief);
    return [...similar.filter(({ held }) => held).slice(0, MAX_NOTES), ...readings];
  }

  async function run(): Promise<Outcome> {
    const thread = ctx.dice.pick(readyThreads(), threads.pressure);
    const known = await notesOn(thread);
    const notes = numbered(known, (note) =>
      canClose(note) ? textOf(note) : `${textOf(note)} (${prompts.ponder.doubted})`,
    );

    const answer = await ctx.engine.ask({
      name: 'ponder',
      tier: 'deep',
      schema: s.object({
        thought: s.words(300, prompts.ponder.thought),
        settledBy: notes.oneOrNone(prompts.ponder.settledBy),
        missing: s.string({ maxLength: 120, description: prompts.ponder.missing }),
      }),
      text: prompts.ponder.text,
      system: await ctx.voice.shortIdentity(),
      material: { question: thread.question, notes: notes.lines, before: thread.thought ?? '' },
    });

    const thought = say.sentence(ctx.voice.withoutMood(withoutUrls(answer.thought)));
    const line = say.join([thread.question, thought]);
    const chosen = notes.itemAt(answer.settledBy);

    if (chosen && canClose(chosen)) {
      threads.close(thread.id, textOf(chosen), [chosen]);
      const story = fitLine(say.join, line, [say.settled]);
      return { ok: true, note: thread.id, story, satisfies: { [drive]: 0.5 }, affect: 'calm' };
    }

    const missing = withoutUrls(answer.missing) || thread.question;
    const used = usedIn(`${thought} ${missing}`, known, textOf);
    const staysOpen = threads.ponder(thread.id, thought, missing, used);
    memory.strengthen(used.map(({ id }) => id));

    const story = fitLine(say.join, line, staysOpen ? [] : [say.letGo]);
    return { ok: true, note: thread.id, story, satisfies: { [drive]: 0.35 } };
  }

  function affordance() {
    const [first] = readyThreads();
    return first ? threads.pressure(first) : 0;
  }

  return { name: 'ponder', drive, cost: 'deep', affordance, run };
}
