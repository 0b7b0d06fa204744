// The keys of persona.json and sponsors.json, with their types and defaults.

import * as s from '../lib/schema.ts';
import { t } from '../lib/translate.ts';

const weight = s.number({ minimum: 0, maximum: 10, default: 1 });

export const PERSONA = s.object({
  name: s.words(80, t`a name in quotes, such as "Wren"`),
  language: s.string({
    pattern: '^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*$',
    description: t`a language tag such as "en", "zh" or "pt-BR"`,
    default: 'en',
  }),
  timezone: s.optional(s.string()),
  rhythm: s.section({
    wake: s.clockTime({ default: '07:30' }),
    sleep: s.clockTime({ default: '23:30' }),
  }),
  temperament: s.section({
    valence: s.number({ minimum: -1, maximum: 1, default: 0.2 }),
    arousal: s.number({ minimum: 0, maximum: 1, default: 0.5 }),
  }),
  drives: s.section({
    curiosity: weight,
    coherence: weight,
    connection: weight,
    expression: weight,
    depth: weight,
    rest: weight,
  }),
  interests: s.array(s.words(80, t`a few words in quotes`), { default: [] }),
  owner: s.optional(s.words(80, t`your name in quotes`)),
  identity: s.optional(s.string()),
  public: s.array(s.choice(['memory.md', 'self.md']), { default: [] }),
});

export const SPONSOR = s.object({
  name: s.words(80, t`a name in quotes`),
  github: s.optional(s.words(80, t`a GitHub login in quotes`)),
});
