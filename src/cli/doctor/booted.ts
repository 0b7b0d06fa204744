// Boots the life read-only, and runs the checks that need its plugins.

import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { type App, assemble, type Booted } from '../../boot.ts';
import type { Services } from '../../kernel.ts';
import { messageOf } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import { describeProblem } from '../../plugin-loader/loader.ts';
import type { Paths } from '../../runtime/paths.ts';
import { EXAMPLES } from '../../runtime/persona-folder.ts';
import { checkEngine } from './engine.ts';
import {
  EDIT_FILE,
  type Finding,
  faultsOfPluginText,
  hasFault,
  note,
  type Report,
} from './finding.ts';
import { checkChannels, checkIdentity, checkPlugins, checkSandbox } from './plugins.ts';

/** The check that each warning belongs to, by its text. */
type Warnings = Map<string, 'config' | 'plugins'>;

/** Lets the plugins load despite a fault: an example replaces the persona, and an unused path the state. */
function substituteBrokenParts(paths: Paths, report: Report) {
  // The broken persona may be this life's copy of an example, so another example is used.
  const example = basename(paths.persona) === 'wren' ? 'achen' : 'wren';

  if (hasFault(report.persona)) process.env.HH_PERSONA = join(EXAMPLES, example);
  if (hasFault(report.state)) process.env.HH_STATE = join(tmpdir(), `hh-unused-${randomUUID()}`);
}

/** Runs a check that needs a service. An error becomes a finding, so that the next check still runs. */
async function checkService(
  ctx: App,
  service: keyof Services,
  check: () => Finding[] | Promise<Finding[]>,
): Promise<Finding[]> {
  if (!ctx[service]) return [note(t`Not checked: no plugin provides "${service}".`)];

  try {
    return await check();
  } catch (error) {
    return faultsOfPluginText(messageOf(error), EDIT_FILE);
  }
}

/** Reading the skills reports each that is not used. */
function checkSkills(ctx: App): Finding[] {
  const notes: Finding[] = [];
  const stopListening = ctx.on('health/problem', ({ message }) => notes.push(note(message)));

  ctx.growth?.skills?.();
  stopListening();
  return notes;
}

async function checkServices(booted: Booted, report: Report, wantsCall: boolean) {
  const { ctx, plugins } = booted;
  const hasPersona = !hasFault(report.persona);
  // A call is booked in the real state, on a day in the persona's time zone.
  const mayCall = wantsCall && hasPersona && !hasFault(report.state);

  const stopListening = ctx.on('health/problem', ({ message }) => {
    const fix = t`Check that plugin's options, and its server.`;
    report.plugins.push(...faultsOfPluginText(message, fix));
  });

  report.plugins.push(...checkPlugins(booted));
  if (hasPersona)
    report.persona.push(...(await checkService(ctx, 'voice', () => checkIdentity(ctx))));
  report.channels = await checkService(ctx, 'outlets', () => checkChannels(ctx));
  report.sandbox = await checkService(ctx, 'sandbox', () => checkSandbox(ctx, plugins));
  stopListening();

  if (hasPersona) report.persona.push(...checkSkills(ctx));
  report.backend = await checkService(ctx, 'engine', () => checkEngine(ctx, mayCall));
  if (wantsCall && !mayCall) report.backend.push(note(t`A call needs a valid persona and state.`));
}

/** Adds a note for each warning that no check has reported. */
function addWarnings({ plugins }: Booted, report: Report, warnings: Warnings) {
  const reported = [
    ...[...report.config, ...report.persona].map(({ message }) => message),
    ...plugins.map(describeProblem),
  ];

  for (const [message, check] of warnings) {
    if (!reported.includes(message)) report[check].push(note(message));
  }
}

function scrubSecrets({ net }: App, report: Report) {
  if (!net) return;

  for (const finding of Object.values(report).flat()) {
    finding.message = net.scrub(finding.message);
    finding.fix &&= net.scrub(finding.fix);
  }
}

/** Adds its findings to the report. Throws if the life cannot boot. */
export async function checkBooted(paths: Paths, report: Report, wantsCall: boolean) {
  const warnings: Warnings = new Map();
  const warn = (message: string) => void warnings.set(message, 'plugins');
  const warnOfConfig = (message: string) => void warnings.set(message, 'config');

  substituteBrokenParts(paths, report);
  process.on('unhandledRejection', (error) => warn(t`Left unhandled: ${messageOf(error)}`));

  const booted = await assemble({ home: paths.home, readOnly: true, warn, warnOfConfig });
  const { ctx } = booted;

  // A backend's child process must end if the call is interrupted.
  const stop = () => ctx.time.stop();
  if (wantsCall && ctx.time) process.once('SIGINT', stop).once('SIGTERM', stop);

  try {
    await checkServices(booted, report, wantsCall);
  } finally {
    await ctx.dispose();
  }

  addWarnings(booted, report, warnings);
  scrubSecrets(ctx, report);
}
