// What the persona, the config and the body put into the identity.
import type { Context } from '../kernel.ts';
import { OWNER } from '../lib/audience.ts';
import { addDays, clockTimeOf } from '../lib/calendar.ts';
import { sum } from '../lib/math.ts';
import { memoised } from '../lib/memo.ts';
import type { Section } from './identity.ts';
import type { OwnFiles } from './persona-files.ts';

const LOW_ENERGY = 0.35;

export const bullets = (lines: readonly string[]) => lines.map((line) => `- ${line}`).join('\n');

export function openingOf({ persona }: Context): string {
  const { now: say, locale, languageName } = persona.words;

  // Only another language is worth loading the locale data for.
  const language = ['en', 'zh'].includes(persona.language)
    ? languageName
    : new Intl.DisplayNames(locale, { type: 'language' }).of(persona.language);
  return `${persona.identity ?? say.identity(persona.name)} ${say.language(language ?? persona.language)}`;
}

/** Yesterday's, which stays the same all day and so spoils no cache. */
function spendTeller({ budget, time, persona }: Context): () => string {
  const tell = memoised(1, (today: string) => {
    const yesterday = addDays(today, -1);
    const calls = budget.since(yesterday).filter(({ day }) => day === yesterday);
    const usd = sum(calls.map((call) => call.usd ?? 0));
    return usd > 0 ? persona.words.now.spent(usd) : '';
  });
  return () => tell(time.date());
}

export function personaSections(ctx: Context, own: OwnFiles, opening: () => string): Section[] {
  const { persona } = ctx;
  const { now: say } = persona.words;
  const file = (name: string) => () => persona.text(name);
  const sponsors = persona.sponsors.map(({ name }) => name);

  return [
    { name: 'opening', part: 'who', text: opening },
    { name: 'identity', part: 'who', text: file('identity.md') },
    { name: 'personality', part: 'who', text: file('personality.md') },
    { name: 'self', part: 'who', text: (listener) => own.read('self.md', listener) },
    {
      name: 'memory',
      part: 'memory',
      text: (listener) =>
        listener === OWNER || persona.public.includes('memory.md') ? persona.text('memory.md') : '',
    },
    { name: 'voice-notes', part: 'voice', text: (to) => own.read('voice-notes.md', to) },
    { name: 'lessons-self', part: 'self', text: (to) => bullets(ctx.lessons.lines('self', to)) },
    {
      name: 'lessons-people',
      part: 'people',
      text: (to) => bullets(ctx.lessons.lines('people', to)),
    },
    { name: 'economics', part: 'economics', text: file('economics.md') },
    { name: 'allowance', part: 'economics', text: () => say.allowance(ctx.budget.ceiling.usd) },
    { name: 'spend', part: 'economics', text: spendTeller(ctx) },
    {
      name: 'owner',
      part: 'keepers',
      text: (listener) => say.owner(listener === OWNER ? persona.owner : undefined),
    },
    {
      name: 'sponsors',
      part: 'keepers',
      text: () => (sponsors.length > 0 ? say.sponsors(sponsors) : ''),
    },
  ];
}

/** The hour and the body. Mood is only a manner of speaking, so there is no name for it to repeat. */
export function bodyLines({ persona, time, mood, energy }: Context): string[] {
  const { now: say } = persona.words;
  const { valence, arousal } = mood.now();
  const stirred = valence >= 0 ? say.tilt.bright : say.tilt.sharp;
  const still = valence >= 0 ? say.tilt.warm : say.tilt.flat;
  const weekday = say.weekdays[new Date(time.date()).getUTCDay()] ?? '';

  return [
    say.time(weekday, time.date(), clockTimeOf(time.iso())),
    arousal > 0.5 ? stirred : still,
    ...(energy.level() < LOW_ENERGY ? [say.tired] : []),
  ];
}
