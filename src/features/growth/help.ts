// What lies beyond a round, it asks a human for: with the exact patch, and what code could prove of it.
import { relative } from 'node:path';
import type { Context } from '../../kernel.ts';
import { unifiedDiff } from '../../lib/diff.ts';
import { Fault } from '../../lib/fault.ts';
import * as s from '../../lib/schema.ts';
import type { Gates } from './gates.ts';

const FILES = [
  'config.json',
  'persona.json',
  'identity.md',
  'personality.md',
  'economics.md',
] as const;

export const ASK = s.object(
  { file: s.choice(FILES), find: s.string(), replace: s.string(), why: s.words(400, 'why') },
  {
    description:
      `an object with "file" (${FILES.join(', ')}), ` +
      '"find" (its exact text to replace, or empty to add to its end), ' +
      '"replace" and "why" (with the figures that show it)',
  },
);

export type Ask = s.Infer<typeof ASK>;

/** An address or a topic in the config may be as good as a password. */
const SENSITIVE = /("topic"\s*:\s*)"[^"]*"|()"https?:[^"]*"/g;

function pathOf({ config, persona }: Context, file: Ask['file']): string {
  return file === 'config.json' ? config.paths.config : `${persona.folder}/${file}`;
}

const textOf = (ctx: Context, file: Ask['file']) => ctx.store.read(pathOf(ctx, file)) ?? '';

/** The two files whose text the model has not seen in its identity. */
export function ownersFiles(ctx: Context) {
  return {
    'config-json': textOf(ctx, 'config.json').replace(SENSITIVE, '$1"…"'),
    'persona-json': ctx.config.growth.autonomous ? '' : textOf(ctx, 'persona.json'),
  };
}

/** The file as the patch would leave it, if the patch fits it in exactly one place and changes it. */
export function patched(ctx: Context, { file, find, replace }: Ask): string | undefined {
  const text = textOf(ctx, file);
  if (find === '') {
    return replace.trim() && !text.includes(replace) ? `${text}${replace.trimEnd()}\n` : undefined;
  }

  const parts = text.split(find);
  return parts.length === 2 && find !== replace ? parts.join(replace) : undefined;
}

export async function prepareAsk(ctx: Context, gates: Gates, ask: Ask) {
  const after = patched(ctx, ask);
  if (after === undefined) {
    throw new Fault('gate', `the patch does not fit ${ask.file} in exactly one place`);
  }

  const path = relative(ctx.config.paths.home, pathOf(ctx, ask.file));
  const patch = unifiedDiff(path, textOf(ctx, ask.file), after);
  const tried = ask.file.endsWith('.json')
    ? await gates.trySettings(ask.file, after)
    : 'Words in a prompt cannot be rehearsed without a real model, so that is all that code can show.';

  return {
    path,
    patch,
    text: `${ask.why}\n\n${patch}\nProof: the patch applies cleanly. ${tried}`,
  };
}
