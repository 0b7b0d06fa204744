// The voice service: the identity that prompts start with, and the rules that speech must follow.
import type { Context } from '../kernel.ts';
import { type Audience, OWNER, PUBLIC } from '../lib/audience.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import * as s from '../lib/schema.ts';
import { sentences } from '../lib/text.ts';
import { PART_NAMES } from './budgets.ts';
import { type Corrections, createCorrections } from './corrections.ts';
import { createPartBuilder, joinParts, type Part, type Section } from './identity.ts';
import { createLore } from './lore/lore.ts';
import { createPersonaFiles, type PersonaFiles } from './persona-files.ts';
import { thoughtOf } from './queries.ts';
import { builtInSections, openingOf } from './sections.ts';
import { createSpeak, type Rule, type Speak } from './speak.ts';
import { THOUGHT } from './state.ts';

export interface Voice {
  rules: Registry<Rule>;
  sections: Registry<Section>;
  /** The system prompt, without what this listener may not hear. */
  identity(listener: Audience): Promise<string>;
  /** The same, as its separate parts, and without any entries of a lorebook. */
  parts(listener: Audience): Promise<Part[]>;
  /** A shorter system prompt with only public records, for acts that read and think. */
  shortIdentity(): Promise<string>;
  /** The first sentences of the identity, which only the owner has written. */
  opening(): string;
  /** Removes each sentence in which the agent names its mood. */
  withoutMood(text: string): string;
  /** Asks the model for speech, and checks it against the rules. */
  speak: Speak;
  personaFiles: PersonaFiles;
  corrections: Corrections;
  /** Sets today's thought. Anyone may hear it, so it must come from public records. */
  think(thought: string, from?: readonly { id: string }[]): void;
  /** Replaces today's thought for the owner alone. Everyone else keeps the one that `think` set. */
  thinkPrivately(thought: string): void;
  /** Today's thought, as this listener may hear it. The default listener is the public. */
  thought(listener?: Audience): string;
}

declare module '../kernel.ts' {
  interface Services {
    voice: Voice;
  }
}

/** The parts that the persona's author decides the size of. */
const CHARACTER_PARTS = ['who', 'memory', 'voice', 'lore'];

export const name = 'voice';
export const inject = [
  ...['config', 'persona', 'store', 'time', 'dice', 'health'],
  ...['budget', 'engine', 'mood', 'energy'],
];

export function apply(ctx: Context) {
  const { store } = ctx;
  const rulesOf = createRegistry<Rule>(ctx, 'rule', { properties: { line: s.string() } });
  const sectionsOf = createRegistry<Section>(ctx, 'section', {
    methods: ['text'],
    properties: { part: s.choice(PART_NAMES) },
    required: ['part'],
  });

  const saved = store.open(THOUGHT);
  const rules = rulesOf(ctx);
  const opening = openingOf(ctx.persona);
  const personaFiles = createPersonaFiles(ctx);
  const corrections = createCorrections(ctx, personaFiles);
  const { parts, shortParts } = createPartBuilder(ctx, sectionsOf(ctx));

  const loreFor = createLore(ctx);

  /** `recent` has the latest messages, which may call for entries of a lorebook. */
  async function identityFor(listener: Audience, recent?: readonly string[]) {
    const all = [...(await parts(listener)), { name: 'lore', text: loreFor(listener, recent) }];
    const character = all.filter(({ name }) => CHARACTER_PARTS.includes(name));
    return { text: joinParts(all), characterBytes: Buffer.byteLength(joinParts(character)) };
  }

  function withoutMood(text: string): string {
    const rule = rules.get('mood');
    const namesMood = (words: string) =>
      rule?.broken?.({ text: words, to: OWNER, heard: '', before: [] });
    if (!namesMood(text)) return text;

    return ctx.persona.locale.story.join(sentences(text).filter((one) => !namesMood(one)));
  }

  function think(thought: string, from: readonly { id: string }[] = []) {
    const thoughtFrom = from.map(({ id }) => id);
    saved.update((state) => {
      Object.assign(state, { thought, thoughtFrom });
      delete state.publicThought;
    });
  }

  function thinkPrivately(thought: string) {
    const publicThought = thoughtOf(store, PUBLIC);
    saved.update((state) => Object.assign(state, { thought, publicThought }));
  }

  function instructionsFor(listener: Audience): string {
    const written = ['identity.md', 'personality.md'].map((file) => ctx.persona.text(file));
    const edited = (['self.md', 'voice-notes.md'] as const).map((file) =>
      personaFiles.read(file, listener),
    );
    return [ctx.persona.identity, ...written, ...edited, corrections.text(listener)].join('\n');
  }

  for (const section of builtInSections(ctx, { opening, rules, personaFiles, corrections })) {
    sectionsOf(ctx).define(section);
  }

  store.erasers.define({
    name: 'thought',
    records() {
      return [{ id: 'thought', text: thoughtOf(store, PUBLIC), from: saved.get().thoughtFrom }];
    },

    // A private thought may draw on any message, so every erasure removes it.
    remove(erased) {
      const { publicThought, thoughtFrom } = saved.get();
      const from = thoughtFrom.map((id) => ({ id }));

      if (erased.has('thought')) think('');
      else if (publicThought !== undefined) think(publicThought, from);
    },
  });

  const speak = createSpeak(ctx, { rules, identityFor, instructionsFor });

  ctx.provide('voice', (owner) => ({
    rules: rulesOf(owner),
    sections: sectionsOf(owner),
    identity: async (listener) => (await identityFor(listener)).text,
    parts,
    shortIdentity: async () => joinParts(await shortParts()),
    opening: () => opening,
    withoutMood,
    speak,
    personaFiles,
    corrections,
    think,
    thinkPrivately,
    thought: (listener = PUBLIC) => thoughtOf(store, listener),
  }));
}
