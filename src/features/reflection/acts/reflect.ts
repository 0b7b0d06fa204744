// reflect: at night, now and then, adds one sentence to `self.md`. The prompt holds only counted
// figures and the owner's messages, so no page or guest can change that file.
import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import * as s from '../../../lib/schema.ts';
import { cut, withoutUrls } from '../../../lib/text.ts';
import { DAY } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { LAST_REFLECTION } from '../state.ts';
import { ownerMessagesSince, trackRecordSince } from '../track-record.ts';

const FILE = 'self.md';
const MIN_GAP_MS = 3 * DAY;
/** It needs this many pages and messages together since the last time. */
const MIN_EVENTS = 12;
const MAX_MESSAGES = 6;

export function reflect(ctx: Context): Act {
  const { time, voice } = ctx;
  const prompt = ctx.persona.locale.prompts.reflect;
  const saved = ctx.store.open(LAST_REFLECTION);
  const markReflected = () => saved.update((state) => (state.reflectedAt = time.iso()));

  const schema = s.object({
    changed: s.boolean({ description: prompt.changed }),
    sentence: s.string({ maxLength: 160, description: prompt.sentence }),
  });

  async function run(): Promise<Outcome> {
    const since = Date.parse(saved.get().reflectedAt);
    // The first night only starts the count.
    if (Number.isNaN(since)) markReflected();
    if (!(time.now() - since >= MIN_GAP_MS)) return { ok: true, note: 'too soon' };

    const { pages, figures } = trackRecordSince(ctx, since);
    const messages = ownerMessagesSince(ctx, since);
    if (pages + messages.length < MIN_EVENTS) return { ok: true, note: 'too little' };

    const shown = messages.slice(-MAX_MESSAGES);
    const answer = await ctx.engine.ask({
      name: 'reflect',
      tier: 'deep',
      schema,
      text: prompt.text,
      material: {
        description: voice.personaFiles.read(FILE, OWNER),
        record: figures,
        said: shown.map(({ text }) => cut(text, 200)),
      },
      system: voice.opening(),
      maxTokens: 150,
    });

    const sentence = answer.changed ? withoutUrls(answer.sentence) : '';
    const from = shown.map(({ id }) => id);
    const isAdded = sentence !== '' && voice.personaFiles.add(FILE, sentence, from);
    markReflected();
    return { ok: true, note: isAdded ? sentence : 'no change' };
  }

  return { name: 'reflect', on: 'sleep', cost: 'deep', run };
}
