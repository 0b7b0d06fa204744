// The model reads the source: it picks files from a map of them, reads those, and plans its tasks.
import type { Context } from '../../../kernel.ts';
import * as s from '../../../lib/schema.ts';
import { cut } from '../../../lib/text.ts';
import { declinedSchema, normaliseName, wishChoice, wishWithNumber } from '../round/answers.ts';
import { roundIdentity } from '../round/assess.ts';
import type { Material } from '../round/material.ts';
import { MAX_TASKS } from '../round/plan.ts';
import type { Round, Wish } from '../state.ts';
import type { Tree } from './trees.ts';

export interface SourceTask {
  name: string;
  kind: 'source';
  purpose: string;
  design: string;
  /** The files that it will change, and those that it needs to see for that. */
  files: string[];
  wish?: string;
}

export const MAX_SOURCE_FILES = 3;
const MAX_FILES_READ = 8;
const MAX_SUMMARY_LENGTH = 70;
const MAPPED =
  /^(?:src|examples\/plugins)\/.*\.(?:ts|css)$|^docs\/.*\.md$|^test\/(?!frozen|slow|live|bench|scenarios).*\.js$/;
const ARCHITECTURE = 'docs/ARCHITECTURE.md';

/** Each file under a line with its path. A path that the tree does not have is left out. */
export function showFiles(read: Tree['read'], paths: readonly string[]): string {
  return [...new Set(paths)]
    .flatMap((path) => (read(path) ? `=== ${path}\n${read(path)}` : []))
    .join('\n');
}

/** A paragraph for each folder. A source file comes with the start of its first comment. */
function mapOf(tree: Tree): string {
  const folders = new Map<string, string[]>();

  for (const path of [...tree.listing.keys()].filter((one) => MAPPED.test(one))) {
    const start = path.lastIndexOf('/') + 1;
    const summary = path.startsWith('src/') && /^\/\/ (.*)/.exec(tree.read(path) ?? '')?.[1];
    const line = path.slice(start) + (summary ? `: ${cut(summary, MAX_SUMMARY_LENGTH)}` : '');
    folders.set(path.slice(0, start), [...(folders.get(path.slice(0, start)) ?? []), line]);
  }
  return [...folders].map(([folder, lines]) => `${folder}\n${lines.join('\n')}`).join('\n\n');
}

export async function planSource(
  ctx: Context,
  tree: Tree,
  round: Round,
  { wishes: lines }: Material,
  wishes: readonly Wish[],
) {
  const prompt = ctx.persona.locale.growthPrompts.source;
  const about = `${lines.join(' ')} ${round.assessment}`;
  const common = { tier: 'deep', system: await roundIdentity(ctx, round) } as const;
  const reasons = { assessment: round.assessment ?? '', wishes: lines };

  const { read } = await ctx.engine.ask({
    ...common,
    name: 'survey',
    text: prompt.survey,
    material: { map: { text: mapOf(tree), about }, ...reasons },
    schema: s.object({
      read: s.array(s.string(), { maxItems: MAX_FILES_READ, description: prompt.read }),
    }),
    maxTokens: 400,
  });

  const task = s.object(
    {
      name: s.string({ minLength: 1, maxLength: 40 }),
      purpose: s.words(200, prompt.purpose),
      design: s.words(1200, prompt.design),
      files: s.array(s.string(), { maxItems: MAX_FILES_READ }),
      wish: wishChoice(wishes),
    },
    { description: prompt.task },
  );

  const { tasks, declined } = await ctx.engine.ask({
    ...common,
    name: 'plan-source',
    text: prompt.plan(MAX_SOURCE_FILES),
    material: {
      manual: { text: tree.read(ARCHITECTURE) ?? '', about },
      source: showFiles(tree.read, read),
      ...reasons,
    },
    weights: { source: 4 },
    schema: s.object({
      tasks: s.array(task, { maxItems: MAX_TASKS, description: prompt.tasks }),
      declined: declinedSchema(ctx, wishes),
    }),
    mayOmit: ['wish', 'declined'],
    maxTokens: 2500,
  });

  const named = tasks.map(
    (one): SourceTask => ({
      ...one,
      kind: 'source',
      name: normaliseName(one.name),
      wish: wishWithNumber(wishes, one.wish),
    }),
  );
  return { tasks: named, declined };
}
