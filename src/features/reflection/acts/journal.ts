// journal: writes a diary entry about what has happened since the last one.
import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import { clockTimeOf } from '../../../lib/calendar.ts';
import * as s from '../../../lib/schema.ts';
import { cut, oneLine, plain, sentences } from '../../../lib/text.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { ownerMaterial } from '../owner-material.ts';
import { diaryFileOf, diaryOf } from '../queries.ts';
import { LAST_ENTRY } from '../state.ts';

/** The affordance is 0 below the first count of new events, and 1 from the second. */
const EVENTS = { min: 2, plenty: 6 };
const MAX_EPISODES = 12;
const DAYS_AHEAD = 7;

export function journal(ctx: Context): Act {
  const { persona, store, time, story, engine, voice, memory, threads } = ctx;
  const prompt = persona.locale.prompts.journal;
  const lastEntry = store.open(LAST_ENTRY);
  const schema = s.object({ entry: s.words(900, prompt.entry) });

  const lastEntryAt = () => Date.parse(lastEntry.get().journaledAt) || 0;

  /** It reads memory and not the story, because the story also has dreams and erased records. */
  function newEvents(): string[] {
    const since = lastEntryAt();
    const episodes = memory.recent(MAX_EPISODES, OWNER).filter(({ at }) => Date.parse(at) > since);
    const pondered = threads
      .all()
      .filter(({ ponderedAt }) => ponderedAt && Date.parse(ponderedAt) > since);

    return [
      ...pondered.map(({ question, thought }) => `${question} ${thought}`),
      ...episodes.map(({ who, text }) => (who ? `${who}: ${text}` : text)),
    ];
  }

  async function run(): Promise<Outcome> {
    const answer = await engine.ask({
      name: 'journal',
      tier: 'deep',
      schema,
      text: prompt.text,
      system: await voice.identity(OWNER),
      material: { ...ownerMaterial(ctx, lastEntryAt(), DAYS_AHEAD), lately: newEvents() },
      maxTokens: 700,
    });

    const entry = voice.withoutMood(plain(answer.entry));
    if (!entry) return { ok: false, note: 'it only named its mood' };

    const date = story.today();
    const page = diaryOf(store, date) ?? `# ${date}\n`;
    lastEntry.update((state) => (state.journaledAt = time.iso()));
    store.write(diaryFileOf(date), `${page}\n## ${clockTimeOf(time.iso())}\n\n${entry}\n`);

    const opening = cut(oneLine(sentences(entry)[0] ?? ''), 160);
    const line = persona.locale.story.journaled(opening);
    return { ok: true, story: line, satisfies: { expression: 0.7 } };
  }

  function affordance() {
    const { length } = newEvents();
    return length < EVENTS.min ? 0 : length / EVENTS.plenty;
  }

  return { name: 'journal', drive: 'expression', cost: 'deep', affordance, run };
}
