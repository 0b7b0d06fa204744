// Runs every check that can be run. One broken file must not hide the faults behind it.
import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { assemble } from '../../boot.ts';
import type { Services } from '../../kernel.ts';
import { messageOf } from '../../lib/fault.ts';
import { loadConfig } from '../../runtime/config.ts';
import type { Paths } from '../../runtime/paths.ts';
import { EXAMPLES } from '../../runtime/persona.ts';
import { checkEngine } from './engine.ts';
import { checkConfig, checkPersona, checkState, EDIT, standingProblems } from './files.ts';
import { attempt, type Finding, fault, faultsIn, hasFault, note, ok } from './finding.ts';
import { checkChannels, checkIdentity, checkPlugins, checkSandbox } from './loaded.ts';
import { checkProxy } from './proxy.ts';

type OfFiles = 'node' | 'config' | 'persona' | 'state';
type OfPlugins = 'backend' | 'proxy' | 'channels' | 'sandbox' | 'plugins';
type Report = Record<OfFiles | OfPlugins, Finding[]>;

const OLDEST_NODE = 20;
const SEE_PLUGINS = 'See "hh plugins".';

function checkNode(): Finding[] {
  const { node } = process.versions;
  return Number.parseInt(node, 10) >= OLDEST_NODE
    ? [ok(node)]
    : [fault(`Node ${node} is too old.`, `Install Node ${OLDEST_NODE} or later.`)];
}

/** Lets the plugins load all the same: with an example for a persona, or with no state. */
function standIn(paths: Paths, broken: { persona: boolean; state: boolean }) {
  // This life's own copy of an example may be the very one that is broken.
  const example = basename(paths.persona) === 'wren' ? 'achen' : 'wren';

  if (broken.persona) process.env.HH_PERSONA = join(EXAMPLES, example);
  if (broken.state) process.env.HH_STATE = join(tmpdir(), `hh-never-made-${randomUUID()}`);
}

async function examineLoaded(paths: Paths, report: Report, call: boolean) {
  const broken = { persona: hasFault(report.persona), state: hasFault(report.state) };
  const warnings = new Set<string>();
  const warn = (message: string) => void warnings.add(message);

  standIn(paths, broken);
  process.on('unhandledRejection', (error) => warn(`Left unhandled: ${messageOf(error)}`));
  const { ctx, plugins } = await assemble({ home: paths.home, readOnly: true, warn });

  // A model's program must not outlive an interrupted call.
  const leave = () => ctx.time.stop();
  if (call && ctx.time) process.once('SIGINT', leave).once('SIGTERM', leave);

  const using = (service: keyof Services, check: () => Finding[] | Promise<Finding[]>) =>
    ctx[service] ? attempt(EDIT, check) : [note(`Not checked: no plugin provides "${service}".`)];

  try {
    const stopHearing = ctx.on('health/problem', ({ message }) =>
      report.plugins.push(...faultsIn(message, "Check that plugin's options, and its server.")),
    );
    report.plugins.push(...checkPlugins(ctx, plugins));
    if (!ctx.life) report.plugins.push(fault('Without "life" it cannot live.', SEE_PLUGINS));
    if (!broken.persona) report.persona.push(...(await using('voice', () => checkIdentity(ctx))));
    report.channels = await using('outlets', () => checkChannels(ctx));
    report.sandbox = await using('sandbox', () => checkSandbox(ctx, plugins));
    stopHearing();

    // A call is booked in the state, on the day of the persona's zone.
    const mayCall = call && !broken.state && !broken.persona;
    report.backend = await using('engine', () => checkEngine(ctx, mayCall));
    if (call && !mayCall) report.backend.push(note('A call needs a sound persona and state.'));
  } finally {
    await ctx.dispose();
  }

  const told = [...report.config, ...report.persona].map(({ message }) => message);
  for (const warning of warnings) {
    if (
      told.includes(warning) ||
      plugins.some(({ reason }) => reason && warning.endsWith(reason))
    ) {
      continue;
    }
    report[warning.startsWith(paths.config) ? 'config' : 'plugins'].push(note(warning));
  }

  for (const finding of Object.values(report).flat()) {
    finding.message = ctx.net?.scrub(finding.message) ?? finding.message;
    finding.fix &&= ctx.net?.scrub(finding.fix) ?? finding.fix;
  }
}

export async function examine(paths: Paths, call: boolean): Promise<Report> {
  const report: Report = {
    node: checkNode(),
    config: await checkConfig(paths),
    persona: await checkPersona(paths),
    state: await checkState(paths),
    backend: [],
    proxy: [],
    channels: [],
    sandbox: [],
    plugins: [],
  };

  // The defaults would name a backend and a proxy that the owner may never have meant.
  if (!hasFault(report.config)) {
    const config = loadConfig(paths, () => {});
    report.proxy = await attempt('Set web.proxy.', () => checkProxy(config));

    await examineLoaded(paths, report, call).catch((error: unknown) => {
      report.config = [...report.config.slice(1), ...faultsIn(error, EDIT)];
    });
  }
  report.state.push(...standingProblems(paths));

  for (const findings of Object.values(report)) {
    if (findings.length === 0) findings.push(note('Not checked until the config is mended.'));
  }
  return report;
}
