// reflect: at night, now and then, adds, rewrites or removes one of its own sentences in `self.md`. The
// prompt holds only counted figures and the owner's messages, so no page or guest can change that file.
import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import { numbered } from '../../../lib/numbered.ts';
import * as s from '../../../lib/schema.ts';
import { cut, withoutUrls } from '../../../lib/text.ts';
import { DAY } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { createSelfPicture, SELF_FILE } from '../self-picture.ts';
import { LAST_REFLECTION } from '../state.ts';
import { ownerMessagesSince, trackRecordSince } from '../track-record.ts';

const MIN_GAP_MS = 3 * DAY;
/** It needs this many pages and messages together since the last time. */
const MIN_EVENTS = 12;
const MAX_MESSAGES = 6;

export function reflect(ctx: Context): Act {
  const { time, voice } = ctx;
  const prompt = ctx.persona.locale.prompts.reflect;
  const saved = ctx.store.open(LAST_REFLECTION);
  const markReflected = () => saved.update((state) => (state.reflectedAt = time.iso()));

  const picture = createSelfPicture(ctx);

  async function run(): Promise<Outcome> {
    const since = Date.parse(saved.get().reflectedAt);
    // The first night only starts the count.
    if (Number.isNaN(since)) markReflected();
    if (!(time.now() - since >= MIN_GAP_MS)) return { ok: true, note: 'too soon' };

    const { pages, figures } = trackRecordSince(ctx, since);
    const messages = ownerMessagesSince(ctx, since);
    if (pages + messages.length < MIN_EVENTS) return { ok: true, note: 'too little' };

    const shown = messages.slice(-MAX_MESSAGES);
    const own = numbered(picture.lines(), ({ text }) => text);
    const answer = await ctx.engine.ask({
      name: 'reflect',
      tier: 'deep',
      schema: s.object({
        changed: s.boolean({ description: prompt.changed }),
        sentence: s.string({ maxLength: 160, description: prompt.sentence }),
        replaces: own.oneOrNone(prompt.replaces),
      }),
      mayOmit: ['replaces'],
      text: prompt.text,
      material: {
        description: voice.personaFiles.read(SELF_FILE, OWNER),
        'my-lines': own.lines,
        undone: picture.rejected(),
        record: figures,
        said: shown.map(({ text }) => cut(text, 200)),
      },
      system: voice.opening(),
      maxTokens: 150,
    });

    const sentence = withoutUrls(answer.sentence);
    const from = shown.map(({ id }) => id);
    const isWanted = answer.changed && !picture.rejected().includes(sentence);
    const change = isWanted && picture.revise(sentence, own.itemAt(answer.replaces), from);

    markReflected();
    if (!change) return { ok: true, note: 'no change' };

    const story = ctx.persona.locale.story.join([
      ...change.removed.map(({ text }) => prompt.removed(text)),
      ...(change.added ? [prompt.added(change.added)] : []),
    ]);
    return { ok: true, note: change.added ?? 'removed a line', story };
  }

  return { name: 'reflect', on: 'sleep', cost: 'deep', run };
}
