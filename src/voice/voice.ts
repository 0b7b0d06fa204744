// Its voice: the identity that every act is prompted with, and the rules that its speech is held to.
import type { Context } from '../kernel.ts';
import { type Audience, OWNER, PUBLIC } from '../lib/audience.ts';
import { codeOf, messageOf } from '../lib/fault.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import * as s from '../lib/schema.ts';
import { sentences } from '../lib/text.ts';
import { asText } from '../lib/validate.ts';
import { scaledTo } from '../lib/window.ts';
import { type Corrections, createCorrections } from './corrections.ts';
import { BUDGETS, PART_NAMES, type Part, type PartName, partOf, type Section } from './identity.ts';
import { createOwnFiles, type OwnFiles } from './persona-files.ts';
import { bodyLines, bullets, openingOf, personaSections } from './sections.ts';
import { createSpeaker, type Rule, type Speak } from './speak.ts';

export interface Voice {
  rules: Registry<Rule>;
  sections: Registry<Section>;
  /** The system prompt, less what this listener may not hear. */
  identity(listener: Audience): Promise<string>;
  parts(listener: Audience): Promise<Part[]>;
  /** Only who it is, how it talks and how things stand, and only what is public: for reading and believing. */
  inward(): Promise<string>;
  /** What it wrote for itself, less any sentence that names its mood. */
  withoutMood(text: string): string;
  /** Its first sentences alone, which only the owner has written. */
  opening(): string;
  speak: Speak;
  own: OwnFiles;
  corrections: Corrections;
  /** What is on its mind today. Anyone may hear it, so it must come from public records. */
  think(thought: string, from?: readonly { id: string }[]): void;
  thought(): string;
}

declare module '../kernel.ts' {
  interface Services {
    voice: Voice;
  }
  interface Events {
    /** Relays the lines of "now". A listener adds its own, or returns a new list. */
    'voice/state'(lines: string[]): string[] | void | Promise<string[] | void>;
  }
}

const INWARD: PartName[] = ['who', 'voice', 'self', 'now'];

export const name = 'voice';
export const inject = [
  ...['config', 'persona', 'store', 'time', 'dice', 'health', 'budget'],
  ...['mood', 'energy', 'memory', 'lessons', 'engine'],
];

export function apply(ctx: Context) {
  const { now: say } = ctx.persona.words;
  const self = ctx.store.doc('self.json', { thought: '', thoughtFrom: [] as string[] });
  const own = createOwnFiles(ctx);
  const corrections = createCorrections(ctx, own);

  const rules = createRegistry<Rule>(ctx, 'rule', { properties: { line: s.string() } });
  const sections = createRegistry<Section>(ctx, 'section', {
    methods: ['text'],
    properties: { part: s.choice(PART_NAMES) },
    required: ['part'],
  });

  const [ownRules, ownSections] = [rules(ctx), sections(ctx)];

  const firstWords = openingOf(ctx);
  const opening = () => firstWords;

  async function now(): Promise<string> {
    const { thought } = self.get();
    const lines = [...bodyLines(ctx), ...(thought ? [say.thought(thought)] : [])];
    const relayed = await ctx.waterfall('voice/state', lines);
    if (Array.isArray(relayed)) return relayed.map(asText).join('\n');

    const fix = 'It must return the lines with its own added, or nothing.';
    ctx.health.report('voice/state', `A listener to "voice/state" gave no list. ${fix}`);
    return lines.join('\n');
  }

  function withoutMood(text: string): string {
    const rule = ownRules.get('mood');
    const namesMood = (words: string) =>
      rule?.broken?.({ text: words, to: OWNER, heard: '', before: [] });
    if (!namesMood(text)) return text;

    return ctx.persona.words.join(sentences(text).filter((sentence) => !namesMood(sentence)));
  }

  async function textOf(section: Section, listener: Audience): Promise<string> {
    try {
      return asText(await ctx.time.unlessStuck('it', section.text(listener)));
    } catch (error) {
      if (['setup', 'unreadable'].includes(codeOf(error))) throw error;

      const plugin = ownSections.ownerOf(section.name);
      const message = `${ctx.config.blame(plugin)}: the section "${section.name}" failed: ${messageOf(error)}`;
      ctx.health.report(`section ${section.name}`, message);
      return '';
    }
  }

  const budgetOf = (part: PartName) => scaledTo(ctx.config.engine.contextTokens, BUDGETS[part]);

  async function parts(listener: Audience, names: readonly PartName[] = PART_NAMES) {
    const built: Part[] = [];

    for (const part of names) {
      const paragraphs: string[] = [];
      for (const section of ownSections.all()) {
        if (section.part === part) paragraphs.push(await textOf(section, listener));
      }
      built.push(partOf(part, budgetOf(part), say.headings[part], paragraphs));
    }
    return built;
  }

  function joined(built: readonly Part[]): string {
    const texts = built.map(({ text }) => text);
    return texts.filter(Boolean).join('\n\n');
  }

  const identity = async (listener: Audience) => joined(await parts(listener));

  const think: Voice['think'] = (thought, from = []) =>
    self.update((state) =>
      Object.assign(state, { thought, thoughtFrom: from.map(({ id }) => id) }),
    );

  function ruleLines(): string {
    const lines = ownRules.all().map(({ line = '' }) => line);
    return bullets(lines.filter(Boolean));
  }

  const builtIn: Section[] = [
    { name: 'rules', part: 'voice', text: ruleLines },
    ...personaSections(ctx, own, opening),
    { name: 'corrections', part: 'voice', text: corrections.text },
    { name: 'now', part: 'now', text: now },
  ];
  for (const section of builtIn) ownSections.define(section);

  ctx.memory.holders.define({
    name: 'thought',
    records: () => [{ id: 'thought', text: self.get().thought, from: self.get().thoughtFrom }],
    remove: (gone) => (gone.has('thought') ? think('') : undefined),
  });

  const shared = {
    identity,
    opening,
    own,
    corrections,
    think,
    withoutMood,
    parts: (listener: Audience) => parts(listener),
    inward: async () => joined(await parts(PUBLIC, INWARD)),
    speak: createSpeaker(ctx, ownRules, identity),
    thought: () => self.get().thought,
  };
  ctx.provide('voice', (owner) => ({ ...shared, rules: rules(owner), sections: sections(owner) }));
}
