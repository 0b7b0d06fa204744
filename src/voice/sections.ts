// The sections of the identity that come from the persona, the config and the body.

import type { Context } from '../kernel.ts';
import { type Audience, OWNER } from '../lib/audience.ts';
import { addDays, clockTimeOf, weekdayOf } from '../lib/calendar.ts';
import { sum } from '../lib/math.ts';
import type { Registry } from '../lib/registry.ts';
import { bullets } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { asText } from '../lib/validate.ts';
import type { Persona } from '../runtime/persona.ts';
import { withMacros } from './character.ts';
import type { Corrections } from './corrections.ts';
import type { Section } from './identity.ts';
import type { PersonaFiles } from './persona-files.ts';
import { thoughtOf } from './queries.ts';
import type { Rule } from './speak.ts';

declare module '../kernel.ts' {
  interface Events {
    /** Passes on the lines of the identity's "now" part. A listener adds to them, or returns a new list. */
    'voice/state'(lines: string[]): string[] | void | Promise<string[] | void>;
  }
}

interface Sources {
  opening: string;
  rules: Registry<Rule>;
  personaFiles: PersonaFiles;
  corrections: Corrections;
}

const LOW_ENERGY = 0.35;

/** Who the agent is, and which language it writes in. */
export function openingOf({ name, identity, language, locale }: Persona): string {
  // `Intl` is slow to load, so it is used only for a language that the locale does not name.
  const languageName =
    (locale.language === language && locale.name) ||
    new Intl.DisplayNames(locale.tag, { type: 'language' }).of(language);

  const say = locale.identity;
  return `${identity ?? say.identity(name)} ${say.language(languageName ?? language)}`;
}

/** Gives yesterday's spending, because today's would change the prompt at every call. */
function createSpendLine({ budget, time, persona }: Context): () => string {
  // Cached by date, because computing it reads two days of the ledger.
  let cache = { date: '', line: '' };

  return () => {
    const date = time.date();
    if (cache.date !== date) {
      const yesterday = addDays(date, -1);
      const calls = budget.since(yesterday).filter(({ day }) => day === yesterday);
      const usd = sum(calls.map((call) => call.usd ?? 0));
      cache = { date, line: usd > 0 ? persona.locale.identity.spent(usd) : '' };
    }
    return cache.line;
  };
}

/** The time, the body and today's thought. Mood is given as a tone, so the model has no name for it. */
function nowLines({ persona, store, time, mood, energy }: Context, to: Audience): string[] {
  const say = persona.locale.identity;
  const { valence, arousal } = mood.now();
  const excitedTone = valence >= 0 ? say.tilt.bright : say.tilt.sharp;
  const calmTone = valence >= 0 ? say.tilt.warm : say.tilt.flat;
  const weekday = persona.locale.story.weekdays[weekdayOf(time.date())] ?? '';
  const thought = thoughtOf(store, to);

  return [
    say.time(weekday, time.date(), clockTimeOf(time.iso())),
    arousal > 0.5 ? excitedTone : calmTone,
    ...(energy.level() < LOW_ENERGY ? [say.tired] : []),
    ...(thought ? [say.thought(thought)] : []),
  ];
}

async function nowText(ctx: Context, to: Audience): Promise<string> {
  const lines = nowLines(ctx, to);
  const changed = await ctx.waterfall('voice/state', lines);
  if (Array.isArray(changed)) return changed.map(asText).join('\n');

  const fix = t`It must return the lines with its own added, or nothing.`;
  ctx.health.report('voice/state', t`A listener to "voice/state" gave no list. ${fix}`);
  return lines.join('\n');
}

export function builtInSections(ctx: Context, sources: Sources): Section[] {
  const { opening, rules, personaFiles, corrections } = sources;
  const { persona } = ctx;
  const say = persona.locale.identity;
  const sponsors = persona.sponsors.map(({ name }) => name);

  const written = (file: string) => (to: Audience) => withMacros(ctx, persona.text(file), to);
  const edited = (file: 'self.md' | 'voice-notes.md') => (to: Audience) =>
    withMacros(ctx, personaFiles.read(file, to), to);

  const ruleLines = () => bullets(rules.all().flatMap(({ line }) => line || []));
  const ownerLine = (to: Audience) => say.owner(to === OWNER ? persona.owner : undefined);
  const sponsorLine = () => (sponsors.length > 0 ? say.sponsors(sponsors) : '');

  function autobiography(to: Audience) {
    return to === OWNER || persona.public.includes('memory.md') ? written('memory.md')(to) : '';
  }

  return [
    { name: 'rules', part: 'voice', text: ruleLines },
    { name: 'opening', part: 'who', text: () => opening },
    { name: 'identity', part: 'who', text: written('identity.md') },
    { name: 'personality', part: 'who', text: written('personality.md') },
    { name: 'self', part: 'who', text: edited('self.md') },
    { name: 'memory', part: 'memory', text: autobiography },
    { name: 'voice-notes', part: 'voice', text: edited('voice-notes.md') },
    { name: 'economics', part: 'economics', text: () => persona.text('economics.md') },
    { name: 'allowance', part: 'economics', text: () => say.allowance(ctx.budget.ceiling.usd) },
    { name: 'spend', part: 'economics', text: createSpendLine(ctx) },
    { name: 'owner', part: 'keepers', text: ownerLine },
    { name: 'sponsors', part: 'keepers', text: sponsorLine },
    { name: 'corrections', part: 'voice', text: corrections.text },
    { name: 'now', part: 'now', text: (to) => nowText(ctx, to) },
  ];
}
