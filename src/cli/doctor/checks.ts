// Runs every check that can be run, so that one broken file does not hide other faults.

import { messageOf } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import type { Paths } from '../../runtime/paths.ts';
import { checkBooted } from './booted.ts';
import {
  checkConfig,
  checkPersona,
  checkRecordedProblems,
  checkStalls,
  checkState,
} from './files.ts';
import {
  EDIT_FILE,
  type Finding,
  fault,
  faultsOfPluginText,
  hasFault,
  note,
  ok,
  type Report,
} from './finding.ts';
import { checkProxy } from './proxy.ts';

const MIN_NODE_VERSION = 20;

function checkNode(): Finding[] {
  const { node } = process.versions;
  return Number.parseInt(node, 10) >= MIN_NODE_VERSION
    ? [ok(node)]
    : [fault(t`Node ${node} is too old.`, t`Install Node ${MIN_NODE_VERSION} or later.`)];
}

export async function runChecks(paths: Paths, wantsCall: boolean): Promise<Report> {
  const report: Report = {
    node: checkNode(),
    config: checkConfig(paths),
    persona: checkPersona(paths),
    state: checkState(paths),
    backend: [],
    proxy: [],
    channels: [],
    sandbox: [],
    plugins: [],
  };

  const stalls = checkStalls(paths);
  const isStalled = hasFault(stalls);

  // A broken config skips these checks. Its defaults may name a backend or proxy that the owner does not use.
  if (!hasFault(report.config)) {
    report.proxy = await checkProxy(paths);

    try {
      // The plugin that stalls the daemon could stall the doctor too.
      if (!isStalled) await checkBooted(paths, report, wantsCall);
    } catch (error) {
      // A boot fails on wrong plugin options, which are a fault of the config.
      const notes = report.config.filter(({ status }) => status !== 'ok');
      report.config = [...notes, ...faultsOfPluginText(messageOf(error), EDIT_FILE)];
    }
  }

  report.state.push(...stalls, ...checkRecordedProblems(paths));

  const awaited = hasFault(report.config)
    ? t`the config is mended`
    : t`the daemon responds or has ended`;
  for (const findings of Object.values(report)) {
    if (findings.length === 0) findings.push(note(t`Not checked until ${awaited}.`));
  }
  return report;
}
