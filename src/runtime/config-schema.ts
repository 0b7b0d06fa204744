// The keys of config.json, with their types and defaults. Every key is optional.

import { WEEKDAYS } from '../lib/calendar.ts';
import { DEFAULT_CONTEXT_TOKENS } from '../lib/context-window.ts';
import * as s from '../lib/schema.ts';
import { t } from '../lib/translate.ts';

const rate = s.number({ minimum: 0 });
const price = s.object({
  input: rate,
  output: rate,
  cacheRead: s.optional(rate),
  cacheWrite: s.optional(rate),
});

const keyVariable = s.optional(
  s.string({
    pattern: '^[A-Za-z_][A-Za-z0-9_]*$',
    description: t`the name of an environment variable, such as "GEMINI_API_KEY"`,
  }),
);

const route = {
  backend: s.string({ minLength: 1, default: 'openrouter' }),
  baseUrl: s.optional(s.url()),
  keyVariable,
  fast: s.optional(s.string({ minLength: 1 })),
  deep: s.optional(s.string({ minLength: 1 })),
  contextTokens: s.integer({ minimum: 1024, default: DEFAULT_CONTEXT_TOKENS }),
  jsonMode: s.choice(['json_schema', 'json_object', 'none'], { default: 'json_schema' }),
  images: s.optional(s.boolean()),
};

const transcription = s.object({
  url: s.url(),
  model: s.optional(s.string({ minLength: 1 })),
  keyVariable,
  language: s.optional(s.string({ minLength: 1 })),
  usdPerMinute: s.optional(rate),
});

const hosts = s.array(s.string({ minLength: 1, description: t`a host such as "example.org"` }), {
  default: [],
});

const channel = s.string({ minLength: 1, default: 'cli' });

const hours = (usual: number) => s.number({ minimum: 0, default: usual });

export const SETTINGS = s.object({
  $schema: s.optional(s.string()),
  engine: s.section({
    ...route,
    maxUsdPerDay: s.number({ minimum: 0, default: 0.5 }),
    maxCallsPerDay: s.integer({ minimum: 0, default: 400 }),
    timeoutSeconds: s.number({ minimum: 1, maximum: 3600, default: 300 }),
    prices: s.record(price, { default: {} }),
    fallback: s.optional(s.object({ ...route, backend: s.string({ minLength: 1 }) })),
    transcription: s.optional(transcription),
  }),
  web: s.section({
    enabled: s.boolean({ default: true }),
    blocklist: hosts,
    allowHosts: hosts,
    proxy: s.optional<string | false>({
      anyOf: [s.url(), { enum: [false] }],
      description: t`an address such as "http://127.0.0.1:7890", or false`,
    }),
    fakeIp: s.boolean({ default: false }),
    minDelayMs: s.integer({ minimum: 0, maximum: 60_000, default: 3000 }),
    maxBytes: s.integer({ minimum: 1, default: 3_000_000 }),
  }),
  outbound: s.section({
    toOwner: s.section({ channel }),
    toWorld: s.section({ channel, autonomous: s.boolean({ default: false }) }),
    quietHours: {
      anyOf: [s.array(s.clockTime(), { minItems: 2, maxItems: 2 }), { enum: [false] }],
      description: t`two times of day such as ["23:00", "08:00"], or false`,
      default: ['23:00', '08:00'],
    } as s.Schema<string[] | false>,
    weeklyLetter: s.optional<string | false>({
      anyOf: [s.choice(WEEKDAYS), { enum: [false] }],
      description: t`a day such as "sunday", or false`,
    }),
    gaps: s.section({
      betweenMessagesHours: hours(26),
      afterUnansweredHours: hours(7 * 24 + 2),
      longestHours: hours(60 * 24),
      afterConversationHours: hours(1),
      afterHoldingBackHours: hours(6),
      beforeQuestionHours: hours(48),
      betweenPostsHours: hours(48),
    }),
  }),
  growth: s.section({
    enabled: s.boolean({ default: false }),
    autonomous: s.boolean({ default: false }),
    maxUsdPerDay: s.number({ minimum: 0, default: 1 }),
    maxMinutes: s.number({ minimum: 0, maximum: 24 * 60, default: 120 }),
  }),
  plugins: s.record({}, { default: {} }),
  disable: s.array(s.string(), { default: [] }),
});

export type Settings = s.Infer<typeof SETTINGS>;
/** Where model calls go: the keys that `engine` and `engine.fallback` both have. */
export interface Route {
  backend: string;
  baseUrl?: string;
  keyVariable?: string;
  fast?: string;
  deep?: string;
  contextTokens: number;
  jsonMode: 'json_schema' | 'json_object' | 'none';
  /** Whether its models take pictures. Without it, the server is asked. */
  images?: boolean;
}

/** In USD for a million tokens. */
export type Price = {
  input: number;
  output: number;
  /** For input that is read from the provider's cache, and for input that is written to it. */
  cacheRead?: number;
  cacheWrite?: number;
  /** A fee for each call, in USD, if the backend reports one. */
  call?: number;
};
