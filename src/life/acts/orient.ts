// On waking it settles on a thought for the day, from what it last read and what it cares about.
import type { Context } from '../../kernel.ts';
import { PUBLIC } from '../../lib/audience.ts';
import * as s from '../../lib/schema.ts';
import { oneLine } from '../../lib/text.ts';
import type { Act } from '../acts.ts';

const PROMPT = {
  en: {
    text: 'I have just woken. What one specific thing would I like to understand today?',
    thought: 'one or two short sentences, in the first person',
  },
  zh: {
    text: '我刚醒。今天最想弄明白的一件具体的事是什么？',
    thought: '一两句短话，第一人称',
  },
};

export function orient({ persona, engine, voice, memory, interests }: Context): Act {
  const { text, thought } = persona.pick(PROMPT);
  const schema = s.object({ thought: s.words(240, thought) });

  async function run() {
    const answer = await engine.ask({
      name: 'orient',
      tier: 'fast',
      schema,
      text,
      system: await voice.identity(PUBLIC),
      material: {
        interests: interests.strongest(6),
        lately: memory.recent(5, PUBLIC).map((episode) => episode.text),
      },
    });

    voice.think(oneLine(answer.thought));
    return { ok: true, story: voice.thought() };
  }

  return { name: 'orient', on: 'wake', cost: 'fast', run };
}
