// The rare small change to `self.md`. It goes by figures that code has counted and by what its
// owner has said: no page and no guest has a word in this prompt, so neither can rewrite it.
import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import * as s from '../../../lib/schema.ts';
import { cut, withoutAddresses } from '../../../lib/text.ts';
import { DAY } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { heardSince, recordSince } from '../track-record.ts';

const FILE = 'self.md';
/** It looks at itself at most this often, and only once it has this many bets or exchanges. */
const EVERY = 3 * DAY;
const ENOUGH = 12;

const PROMPT = {
  en: {
    text:
      'Half asleep, I hold my description of myself against my record. Has it shown me ' +
      'something about myself that the description lacks? Almost always it has not.',
    changed: 'whether there is really something new',
    sentence: 'if so, one plain sentence about myself, in the first person',
  },
  zh: {
    text: '半梦半醒间，我拿自己的自述对照这些日子的记录。记录里有没有什么关于我的事，是自述里没写到的？多半没有。',
    changed: '是不是真有新的东西',
    sentence: '如果有，用一句平实的话写我自己，第一人称',
  },
};

export function reflect(ctx: Context): Act {
  const { time, voice } = ctx;
  const say = ctx.persona.pick(PROMPT);
  const self = ctx.store.doc('self.json', { reflectedAt: '' });
  const schema = s.object({
    changed: s.boolean({ description: say.changed }),
    sentence: s.string({ maxLength: 160, description: say.sentence }),
  });

  async function run(): Promise<Outcome> {
    const since = Date.parse(self.get().reflectedAt);
    if (Number.isNaN(since)) self.update((state) => (state.reflectedAt = time.iso()));
    if (!(time.now() - since >= EVERY)) return { ok: true, note: 'too soon' };

    const { pages, figures } = recordSince(ctx, since);
    const heard = heardSince(ctx, since);
    if (pages + heard.length < ENOUGH) return { ok: true, note: 'too little' };

    const said = heard.slice(-6);
    const answer = await ctx.engine.ask({
      name: 'reflect',
      tier: 'deep',
      schema,
      text: say.text,
      material: {
        description: voice.own.read(FILE, OWNER),
        record: figures,
        said: said.map(({ text }) => cut(text, 200)),
      },
      system: voice.opening(),
      maxTokens: 150,
    });

    const sentence = answer.changed ? withoutAddresses(answer.sentence) : '';
    const from = said.map(({ id }) => id);
    const isAdded = sentence !== '' && voice.own.add(FILE, sentence, from);
    self.update((state) => (state.reflectedAt = time.iso()));
    return { ok: true, note: isAdded ? sentence : 'no change' };
  }

  return { name: 'reflect', on: 'sleep', cost: 'deep', run };
}
