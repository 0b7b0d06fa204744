// It writes in its diary about what has happened since the last entry.
import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import { clockTimeOf } from '../../lib/calendar.ts';
import * as s from '../../lib/schema.ts';
import { cut, oneLine, plain, sentences } from '../../lib/text.ts';
import type { Act, Outcome } from '../acts.ts';

/** With this many new lines in the story there is plenty to write about; under two, nothing. */
const PLENTY = 6;
const LOOK_BACK = 20;
const NOT_NEWS = new Set(['idle', 'wake', 'sleep', 'browse', 'search']);

const PROMPT = {
  en: {
    text: 'I am writing in my diary. Not a list of what happened: the one thing that stayed with me, and what I make of it.',
    entry: 'the entry, three to five sentences in the first person',
  },
  zh: {
    text: '我在写日记。不记流水账，只写留在心里的那一件事，和我怎么看它。',
    entry: '日记正文，三到五句，第一人称',
  },
};

export function journal({ persona, store, time, story, engine, voice }: Context): Act {
  const { text, entry } = persona.pick(PROMPT);
  const schema = s.object({ entry: s.words(900, entry) });

  function news(): string[] {
    const lines = story.recent(LOOK_BACK);
    const sinceLast = lines.slice(lines.findLastIndex((line) => line.kind === 'journal') + 1);
    return sinceLast.filter((line) => !NOT_NEWS.has(line.kind)).map((line) => line.text);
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

    const date = story.today();
    const file = `journal/${date}.md`;
    const earlier = store.read(file) ?? `# ${date}\n`;
    store.write(file, `${earlier}\n## ${clockTimeOf(time.iso())}\n\n${plain(answer.entry)}\n`);

    const opening = cut(oneLine(sentences(answer.entry)[0] ?? ''), 160);
    return { ok: true, story: persona.words.journaled(opening), satisfies: { expression: 0.7 } };
  }

  function affordance() {
    const { length } = news();
    return length < 2 ? 0 : length / PLENTY;
  }

  return { name: 'journal', drive: 'expression', cost: 'deep', affordance, run };
}
