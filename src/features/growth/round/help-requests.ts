// Requests for help. A round may not change the owner's files or a guarded one, so it puts a patch in the outbox
// instead, with the result of the checks that code could run on it.
import { basename, relative } from 'node:path';
import type { Context } from '../../../kernel.ts';
import { unifiedDiff } from '../../../lib/diff.ts';
import { codeOf, Fault, messageOf } from '../../../lib/fault.ts';
import { cut } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import { asText, valueAt } from '../../../lib/validate.ts';
import type { Gates } from '../gates/gates.ts';
import { filedIssues } from '../queries.ts';
import type { Round } from '../state.ts';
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

interface Patch {
  /** The files that it changes. */
  path: string;
  why: string;
  patch: string;
  proof: string;
  /** It is a patch of the source, and has no line of an owner's file. */
  isPatchPublic?: boolean;
}

/** A request for help, by the id of its draft. */
export interface OpenHelp {
  id: string;
  gist: string;
}

const MAX_GIST_LENGTH = 500;

/** All that a public round sees of the two JSON files: ceilings, gaps, weights and hours, as they are written. */
const PUBLIC_SETTING =
  /"(?:max\w+PerDay|maxMinutes|contextTokens|\w+Hours|valence|arousal|curiosity|coherence|connection|expression|depth|rest|wake|sleep)"\s*:\s*(?:-?[\d.]+|"\d\d?:\d\d")/g;

/** A URL or a notification topic in the config can work as a password, so the model does not see it. */
const SENSITIVE = /("topic"\s*:\s*)"[^"]*"|()"https?:[^"]*"/g;

function pathOf({ config, persona }: Context, file: OwnerFile): string {
  return file === 'config.json' ? config.paths.config : `${persona.folder}/${file}`;
}

const textOf = (ctx: Context, file: OwnerFile) => ctx.store.read(pathOf(ctx, file)) ?? '';

/** The two JSON files, as material for the plan. The Markdown files are already in the identity. */
export function settingsMaterial(ctx: Context, { isPublic }: Round) {
  const [config, persona] = [textOf(ctx, 'config.json'), textOf(ctx, 'persona.json')];
  const figuresIn = (text: string) => text.match(PUBLIC_SETTING)?.join('\n') ?? '';

  return {
    'config-json': isPublic ? figuresIn(config) : config.replace(SENSITIVE, '$1"…"'),
    'persona-json': isPublic || ctx.config.growth.autonomous ? figuresIn(persona) : persona,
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

/** A round that is public also offers the request as an issue. The patch of an owner's file is never in that. */
export async function askForPatch(
  ctx: Context,
  current: RoundContext,
  patch: Patch,
  data: object = {},
) {
  const { runner, round, write } = current;
  const { path, why, proof, isPatchPublic } = patch;
  const say = ctx.persona.locale.growth;
  const title = say.helpWanted(path);

  const patchFile = write(
    [round.asked.length > 0 ? `help-${round.asked.length + 1}.patch` : 'help.patch'],
    patch.patch,
  );
  const shown = isPatchPublic ? [proof, patch.patch.replace(/^(?=.)/gm, '    ')] : [];
  const issue = [
    say.helpWanted(isPatchPublic ? path : basename(path)),
    why,
    ...shown,
    say.issues.signature(ctx.persona.name),
  ].join('\n\n');

  await runner.request('ask-for-help', {
    title,
    text: `${why}\n\n${patch.patch}\n${proof}\n\n${patchFile}`,
    data: JSON.stringify({
      ...data,
      gist: round.isPublic ? cut(issue, MAX_GIST_LENGTH) : undefined,
    }),
    issue: round.isPublic ? issue : undefined,
  });
  round.asked.push(path);
}

export async function askForHelp(ctx: Context, current: RoundContext, request: HelpRequest) {
  const { runner, gates } = current;
  try {
    const patch = { ...(await checkedPatch(ctx, gates, request)), why: request.why };
    await askForPatch(ctx, current, patch, request);
    runner.progress(t`Asked for a change to ${patch.path}.`);
  } catch (error) {
    if (codeOf(error) !== 'gate') throw error;
    runner.progress(t`Dropped a request for help: ${messageOf(error)}`);
  }
}

/** Its issue is closed too, with this reason only if that is public. */
export async function withdraw(runner: Runner, id: string, why: string, isPublic = false) {
  await runner.request('withdraw-help', { id, why, publicWhy: isPublic ? why : undefined });
  runner.progress(t`Withdrew a request for help. ${why}`);
}

const pendingHelp = ({ outbox }: Context) =>
  outbox.pending().filter(({ kind }) => kind === 'help-wanted');

/** Withdraws the pending requests whose patch of an owner's file no longer applies. */
export async function withdrawOutdated(ctx: Context, runner: Runner) {
  for (const { id, data } of pendingHelp(ctx)) {
    const isOutdated = valueAt(data, 'file') && patchedText(ctx, data as HelpRequest) === undefined;
    if (isOutdated) await withdraw(runner, id, ctx.persona.locale.growth.outdated, true);
  }
  ctx.store.refresh();
}

export const hasPrivateHelp = (ctx: Context) =>
  pendingHelp(ctx).some(({ data }) => !valueAt(data, 'gist'));

/** The requests that wait in the outbox or are open as issues, as this round may see them. */
export function openHelp(ctx: Context, { isPublic }: Round): OpenHelp[] {
  const drafts = pendingHelp(ctx).map(({ id, text, data }) => ({
    id,
    gist: isPublic ? asText(valueAt(data, 'gist')) : cut(text, MAX_GIST_LENGTH),
  }));
  const issues = filedIssues(ctx.store)
    .filter(
      ({ help, issue, isClosed }) => issue && !isClosed && !drafts.some(({ id }) => id === help),
    )
    .map(({ help, gist }) => ({ id: help, gist }));

  return [...drafts.filter(({ gist }) => gist), ...issues];
}
