// config.json: how a life is run. Every key is optional.
import { Fault } from '../lib/fault.ts';
import * as s from '../lib/schema.ts';
import { didYouMean } from '../lib/text.ts';
import { valueAt } from '../lib/validate.ts';
import { DEFAULT_CONTEXT_TOKENS } from '../lib/window.ts';
import type { Paths } from './paths.ts';
import { checkEdited, readEditedJson, type Warn } from './user-files.ts';

const price = s.object({ input: s.number({ minimum: 0 }), output: s.number({ minimum: 0 }) });
const hosts = s.array(s.string({ minLength: 1, description: 'a host such as "example.org"' }), {
  default: [],
});

const channel = s.string({ minLength: 1, default: 'cli' });

const schema = s.object({
  engine: s.section({
    backend: s.string({ minLength: 1, default: 'openrouter' }),
    baseUrl: s.optional(s.url()),
    fast: s.optional(s.string({ minLength: 1 })),
    deep: s.optional(s.string({ minLength: 1 })),
    maxUsdPerDay: s.number({ minimum: 0, default: 0.5 }),
    maxCallsPerDay: s.integer({ minimum: 0, default: 400 }),
    contextTokens: s.integer({ minimum: 1024, default: DEFAULT_CONTEXT_TOKENS }),
    timeoutSeconds: s.number({ minimum: 1, maximum: 3600, default: 300 }),
    jsonMode: s.choice(['json_schema', 'json_object', 'none'], { default: 'json_schema' }),
    prices: s.record(price, { default: {} }),
  }),
  web: s.section({
    enabled: s.boolean({ default: true }),
    blocklist: hosts,
    allowHosts: hosts,
    proxy: s.optional<string | false>({
      anyOf: [s.url(), { enum: [false] }],
      description: 'an address such as "http://127.0.0.1:7890", or false',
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
      description: 'two times of day such as ["23:00", "08:00"], or false',
      default: ['23:00', '08:00'],
    } as s.Schema<string[] | false>,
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

/** The built-in cards are defined only by `hh serve`, so no other command can know their names. */
const isLate = (entry: string) => entry.startsWith('card:');

export type Settings = s.Infer<typeof schema>;
export type Price = s.Infer<typeof price> & {
  /** A fee for each call, in USD, where a backend tells of one. */
  call?: number;
};

export interface Config extends Settings {
  paths: Paths;
  /** Whether `disable` switches this off. Asking is also how a name becomes known. */
  disables(kind: string, name: string): boolean;
  /** @internal The file of each plugin that is not built in, by name. */
  pluginFiles: Map<string, string>;
  /** A plugin as a message names it: with its file, if it has one. */
  blame(plugin: string | undefined): string;
  /** @internal What each plugin has defined just now, as "kind:name". Registries keep it. */
  defined: Map<string, string>;
  /** @internal */
  definedBy(plugin: string): string[];
  /** Checks a plugin's options as the rest of the file is checked, and fills in their defaults. */
  options<T>(plugin: string, schema: s.Schema<T>): T;
  /** @internal Warns of each entry in `disable` and `plugins` that names nothing known or among these. */
  warnOfUnmatched(pluginNames: string[]): void;
}

export function loadConfig(paths: Paths, warn: Warn): Config {
  const input = readEditedJson(paths.config);
  if (input === undefined && process.env.HH_CONFIG) {
    throw new Fault('setup', `HH_CONFIG names ${paths.config}, which does not exist.`);
  }

  if (['apiKey', 'api_key', 'key'].some((key) => valueAt(input, 'engine', key))) {
    warn(
      `${paths.config}: a key is ignored here. Export it, as OPENROUTER_API_KEY or OPENAI_API_KEY.`,
    );
  }

  const settings = checkEdited(paths.config, schema, input === undefined ? {} : input, warn);
  const known = new Set<string>();
  const pluginFiles = new Map<string, string>();
  const defined = new Map<string, string>();

  return {
    ...settings,
    paths,
    pluginFiles,
    defined,
    definedBy: (plugin) => [...defined].filter(([, owner]) => owner === plugin).map(([id]) => id),

    blame(plugin = '') {
      const file = pluginFiles.get(plugin);
      return `Plugin ${plugin}${file ? ` (${file})` : ''}`;
    },

    disables(kind, name) {
      known.add(`${kind}:${name}`);
      return settings.disable.includes(`${kind}:${name}`);
    },

    options: (plugin, shape) =>
      checkEdited(paths.config, shape, settings.plugins[plugin] ?? {}, warn, `plugins.${plugin}`),

    warnOfUnmatched(pluginNames) {
      for (const name of pluginNames) known.add(`plugin:${name}`);

      const names = [...known].map((entry) => entry.slice(entry.indexOf(':') + 1));
      for (const name of Object.keys(settings.plugins).filter((name) => !names.includes(name))) {
        warn(`${paths.config}: "plugins.${name}" names no plugin.${didYouMean(name, names)}`);
      }

      for (const entry of settings.disable.filter((entry) => !known.has(entry) && !isLate(entry))) {
        warn(
          `${paths.config}: "${entry}" in "disable" matches nothing.${didYouMean(entry, [...known])}`,
        );
      }
    },
  };
}
