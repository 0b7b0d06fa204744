// The rare small change to `self.md`. It goes by figures that code has counted and by what its
// owner has said: no page and no guest has a word in this prompt, so neither can rewrite it.
import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import * as s from '../../lib/schema.ts';
import { cut, withoutAddresses } from '../../lib/text.ts';
import { DAY } from '../../lib/units.ts';
import type { Act, Outcome } from '../acts.ts';

const FILE = 'self.md';
/** It looks at itself at most this often, and only once it has this many bets or exchanges. */
const EVERY = 3 * DAY;
const ENOUGH = 12;
const LOOK_BACK = 60;

const PROMPT = {
  en: {
    text: 'Half asleep, I hold my description of myself against my record. Has it shown me something about myself that the description lacks? Almost always it has not.',
    changed: 'whether there is really something new',
    sentence: 'if so, one plain sentence about myself, in the first person',
    bets: (count: number, expected: number, won: number) =>
      `Of my last ${count} pages I expected ${expected} to be worth reading, and ${won} were.`,
    reversed: (count: number) => `Beliefs that I have lately given up: ${count}.`,
    questions: (closed: number, dropped: number) =>
      `Questions that I have lately settled: ${closed}. Given up on: ${dropped}.`,
  },
  zh: {
    text: '半梦半醒间，我拿自己的自述对照这些日子的记录。记录里有没有什么关于我的事，是自述里没写到的？多半没有。',
    changed: '是不是真有新的东西',
    sentence: '如果有，用一句平实的话写我自己，第一人称',
    bets: (count: number, expected: number, won: number) =>
      `最近读的 ${count} 篇里，我以为有 ${expected} 篇值得读，实际是 ${won} 篇。`,
    reversed: (count: number) => `最近放弃的看法：${count} 个。`,
    questions: (closed: number, dropped: number) =>
      `最近想通的问题：${closed} 个。放下不想的：${dropped} 个。`,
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

  function recordSince(isRecent: (at?: string) => boolean) {
    const bets = ctx.bets.all().filter(({ at }) => isRecent(at));
    const expected = Math.round(bets.reduce((total, { hunch }) => total + hunch, 0));
    const reversals = ctx.beliefs.all().flatMap((belief) => belief.reversals);
    const ended = ctx.threads.all().filter(({ endedAt }) => isRecent(endedAt));
    const closed = ended.filter(({ status }) => status === 'closed').length;

    const lines = [
      say.bets(bets.length, expected, bets.filter(({ won }) => won).length),
      say.reversed(reversals.filter(({ at, held }) => !held && isRecent(at)).length),
      say.questions(closed, ended.length - closed),
    ];
    return { size: bets.length, lines };
  }

  async function run(): Promise<Outcome> {
    const since = Date.parse(self.get().reflectedAt);
    if (Number.isNaN(since)) self.update((state) => (state.reflectedAt = time.iso()));
    if (!(time.now() - since >= EVERY)) return { ok: true, note: 'too soon' };

    const isRecent = (at = '') => Date.parse(at) > since;
    const record = recordSince(isRecent);
    const heard = ctx.memory
      .recent(LOOK_BACK, OWNER)
      .filter(({ origin, at }) => origin === 'owner' && isRecent(at));
    if (record.size + heard.length < ENOUGH) return { ok: true, note: 'too little' };

    const said = heard.slice(-6);
    const answer = await ctx.engine.ask({
      name: 'reflect',
      tier: 'deep',
      schema,
      text: say.text,
      material: {
        description: voice.own.read(FILE, OWNER),
        record: record.lines,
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
