// It writes in its diary about what has happened since the last entry.
import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import { clockTimeOf } from '../../../lib/calendar.ts';
import * as s from '../../../lib/schema.ts';
import { cut, oneLine, plain, sentences } from '../../../lib/text.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';

/** With this many new things there is plenty to write about; under two, nothing. */
const PLENTY = 6;
const LOOK_BACK = 12;

const PROMPT = {
  en: {
    text:
      'I am writing in my diary. Not a list of what happened: the one thing that stayed with ' +
      'me, and what I make of it.',
    entry: 'the entry, three to five sentences in the first person',
  },
  zh: {
    text: '我在写日记。不记流水账，只写留在心里的那一件事，和我怎么看它。',
    entry: '日记正文，三到五句，第一人称',
  },
};

export function journal(ctx: Context): Act {
  const { persona, store, time, story, engine, voice, memory, threads } = ctx;
  const self = store.doc('self.json', { journaledAt: '' });
  const { text, entry } = persona.pick(PROMPT);
  const schema = s.object({ entry: s.words(900, entry) });

  /** From memory and not from the story, which keeps what has been forgotten, and its dreams. */
  function news(): string[] {
    const since = Date.parse(self.get().journaledAt) || 0;
    const lived = memory.recent(LOOK_BACK, OWNER).filter(({ at }) => Date.parse(at) > since);
    const pondered = threads.all().filter(({ ponderedAt }) => Date.parse(ponderedAt ?? '') > since);

    return [
      ...pondered.map(({ question, thought }) => `${question} ${thought}`),
      ...lived.map(({ who, text }) => (who ? `${who}: ${text}` : text)),
    ];
  }

  async function run(): Promise<Outcome> {
    const system = await voice.identity(OWNER);
    const answer = await engine.ask({
      name: 'journal',
      tier: 'deep',
      schema,
      text,
      system,
      material: { lately: news() },
      maxTokens: 700,
    });

    const written = voice.withoutMood(plain(answer.entry));
    if (!written) return { ok: false, note: 'it only named its mood' };

    const date = story.today();
    const file = `journal/${date}.md`;
    const earlier = store.read(file) ?? `# ${date}\n`;
    self.update((state) => (state.journaledAt = time.iso()));
    store.write(file, `${earlier}\n## ${clockTimeOf(time.iso())}\n\n${written}\n`);

    const opening = cut(oneLine(sentences(written)[0] ?? ''), 160);
    return { ok: true, story: persona.words.journaled(opening), satisfies: { expression: 0.7 } };
  }

  function affordance() {
    const { length } = news();
    return length < 2 ? 0 : length / PLENTY;
  }

  return { name: 'journal', drive: 'expression', cost: 'deep', affordance, run };
}
