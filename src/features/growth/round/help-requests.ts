// Requests for help. A round may not change the owner's files, so it puts a patch in the outbox
// instead, with the result of the checks that code could run on it.
import { relative } from 'node:path';
import type { Context } from '../../../kernel.ts';
import { unifiedDiff } from '../../../lib/diff.ts';
import { codeOf, Fault, messageOf } from '../../../lib/fault.ts';
import type { Draft } from '../../../voice/state.ts';
import type { Gates } from '../gates/gates.ts';
import type { RoundContext, Runner } from './context.ts';

/** The files that a round may ask the owner to change. */
export const OWNER_FILES = [
  'config.json',
  'persona.json',
  'identity.md',
  'personality.md',
  'economics.md',
] as const;

type OwnerFile = (typeof OWNER_FILES)[number];

interface HelpRequest {
  file: OwnerFile;
  /** The exact text to replace. If it is empty, `replace` is appended to the file. */
  find: string;
  replace: string;
  why: string;
}

/** A URL or a notification topic in the config can work as a password, so the model does not see it. */
const SENSITIVE = /("topic"\s*:\s*)"[^"]*"|()"https?:[^"]*"/g;

function pathOf({ config, persona }: Context, file: OwnerFile): string {
  return file === 'config.json' ? config.paths.config : `${persona.folder}/${file}`;
}

const textOf = (ctx: Context, file: OwnerFile) => ctx.store.read(pathOf(ctx, file)) ?? '';

/** The two JSON files, as material for the plan. The Markdown files are already in the identity. */
export function settingsMaterial(ctx: Context) {
  return {
    'config-json': textOf(ctx, 'config.json').replace(SENSITIVE, '$1"…"'),
    'persona-json': ctx.config.growth.autonomous ? '' : textOf(ctx, 'persona.json'),
  };
}

/** The file's text after the change. Undefined unless it applies in exactly one place and has an effect. */
function patchedText(ctx: Context, { file, find, replace }: HelpRequest): string | undefined {
  const text = textOf(ctx, file);
  if (find === '') {
    return replace.trim() && !text.includes(replace) ? `${text}${replace.trimEnd()}\n` : undefined;
  }

  const parts = text.split(find);
  return parts.length === 2 && find !== replace ? parts.join(replace) : undefined;
}

/** Makes the patch and checks it. Throws a "gate" fault if it does not apply or leaves invalid settings. */
async function checkedPatch(ctx: Context, gates: Gates, request: HelpRequest) {
  const { file } = request;
  const after = patchedText(ctx, request);
  if (after === undefined) {
    throw new Fault('gate', `the patch does not fit ${file} in exactly one place`);
  }

  const path = relative(ctx.config.paths.home, pathOf(ctx, file));
  const patch = unifiedDiff(path, textOf(ctx, file), after);
  const result = file.endsWith('.json')
    ? await gates.checkSettings(file, after)
    : 'Words in a prompt cannot be rehearsed without a real model, so that is all that code can show.';

  return { path, patch, proof: `Proof: the patch applies cleanly. ${result}` };
}

export async function askForHelp(ctx: Context, current: RoundContext, request: HelpRequest) {
  const { runner, round, gates, write } = current;
  try {
    const { path, patch, proof } = await checkedPatch(ctx, gates, request);
    const patchFile = write(['help.patch'], patch);

    await runner.request('ask-for-help', {
      title: ctx.persona.locale.growth.helpWanted(path),
      text: `${request.why}\n\n${patch}\n${proof}\n\n${patchFile}`,
      data: JSON.stringify(request),
    });
    round.asked.push(path);
    runner.progress(`Asked for a change to ${path}.`);
  } catch (error) {
    if (codeOf(error) !== 'gate') throw error;
    runner.progress(`Dropped a request for help: ${messageOf(error)}`);
  }
}

export async function withdraw(runner: Runner, draftId: string, why: string) {
  await runner.request('withdraw-help', { id: draftId, why });
  runner.progress(`Withdrew a request for help. ${why}`);
}

/** Withdraws the pending requests whose patch no longer applies, and resolves to the others. */
export async function withdrawOutdated(ctx: Context, runner: Runner): Promise<Draft[]> {
  const pending = ctx.outbox.pending().filter(({ kind }) => kind === 'help-wanted');
  const valid = pending.filter(({ data }) => patchedText(ctx, data as HelpRequest) !== undefined);

  for (const { id } of pending.filter((draft) => !valid.includes(draft))) {
    await withdraw(runner, id, ctx.persona.locale.growth.outdated);
  }
  return valid;
}
