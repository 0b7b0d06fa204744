// On waking it settles on a thought for the day, from what is open and what it last read.
import type { Context } from '../../../kernel.ts';
import { isPublic, PUBLIC } from '../../../lib/audience.ts';
import * as s from '../../../lib/schema.ts';
import { usedIn } from '../../../lib/similarity.ts';
import { withoutAddresses } from '../../../lib/text.ts';
import type { Act } from '../../../loop/acts.ts';

const PROMPT = {
  en: {
    text:
      'I have just woken. What one specific thing would I like to understand today? An open ' +
      'question comes first, if one still pulls at me.',
    thought: 'one or two short sentences, in the first person',
    question: 'that thing, as one short question',
  },
  zh: {
    text: '我刚醒。今天最想弄明白的一件具体的事是什么？还悬着的问题里要是有放不下的，就先想它。',
    thought: '一两句短话，第一人称',
    question: '把这件事写成一个短问题',
  },
};

export function orient({ persona, engine, voice, memory, interests, threads }: Context): Act {
  const say = persona.pick(PROMPT);
  const schema = s.object({
    thought: s.words(240, say.thought),
    question: s.words(120, say.question),
  });

  async function run() {
    const open = threads.open().filter(isPublic).slice(0, 3);
    const lately = memory.recent(4, PUBLIC);

    const answer = await engine.ask({
      name: 'orient',
      tier: 'fast',
      schema,
      text: say.text,
      system: await voice.inward(),
      material: {
        open: open.map(({ question }) => question),
        interests: interests.strongest(6),
        lately: lately.map(({ text }) => text),
      },
    });

    const question = withoutAddresses(answer.question);
    const thought = voice.withoutMood(withoutAddresses(answer.thought)) || question;
    const from = [
      ...usedIn(`${thought} ${question}`, threads.open(), (thread) => thread.question).filter(
        isPublic,
      ),
      ...usedIn(`${thought} ${question}`, lately, ({ text }) => text),
    ];

    const asked = question ? threads.ask(question, from, question) : undefined;
    voice.think(thought, asked ? [asked, ...from] : from);
    return { ok: true, story: voice.thought() };
  }

  return { name: 'orient', on: 'wake', cost: 'fast', run };
}
