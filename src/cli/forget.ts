// `hh forget`: erases a record, all that has some words, or a guest, from every file of the life.

import { existsSync } from 'node:fs';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { simulatedPaths } from '../runtime/paths.ts';
import type { Target } from '../store/erasure/types.ts';
import { askLife, finishPendingWork } from './ask.ts';
import type { Input } from './commands.ts';
import { describeErasure, describeLimits, type Preview } from './forget-report.ts';
import { guestNamed } from './guests.ts';
import { openTerminal } from './init/terminal.ts';
import { openFiles, withService } from './open.ts';
import { paragraphs, print, show } from './print.ts';

const USAGE = t`Give the id of a record, or --matching TEXT, or --guest NAME: one of the three.`;

function targetOf(input: Input): Target & Record<string, string> {
  const [id] = input.args;
  const { matching, guest } = input.flags;
  if ([id, matching, guest].filter((given) => given !== undefined).length !== 1)
    throw new Fault('usage', USAGE);

  if (matching !== undefined) return { matching: `${matching}` };
  if (guest === undefined) return { id: `${id}` };

  // A guest who has dropped off the list of people can still be named in full.
  return {
    guest: `${guest}`.includes(':') ? `${guest}` : guestNamed(openFiles(input).store, `${guest}`),
  };
}

/** It only reads, so a target that is refused is saved nowhere. */
function previewOf(input: Input, target: Target): Promise<Preview> {
  return withService(input, 'store', ({ store, config }) => {
    const { records, passages, untouched, similarCount } = store.planErasure(target);
    const simulated = simulatedPaths(config.paths).state;
    return {
      records,
      passages: passages(),
      untouched,
      similarCount,
      simulated: existsSync(simulated) ? simulated : undefined,
    };
  });
}

async function confirm({ flags }: Input) {
  if (!process.stdin.isTTY || flags.json)
    throw new Fault('usage', t`Nothing was erased. To erase it, add --yes.`);

  const terminal = openTerminal();
  const answer = await terminal
    .ask(t`\nErase it for good?`, 'no', (text) => text)
    .finally(terminal.close);
  if (!/^y(?:es)?$/i.test(answer ?? '')) throw new Fault('declined', t`Nothing was erased.`);
}

export async function run(input: Input) {
  const { json, preview: isPreview, yes } = input.flags;
  if (!isPreview) await finishPendingWork(input, 'hh forget');

  const target = targetOf(input);
  const preview = await previewOf(input, target);
  const showAs = (heading: string, more = '') =>
    show(json, preview.records, () => paragraphs(describeErasure(heading, preview), more));

  if (preview.records.length + preview.passages.size === 0 && !('id' in target)) {
    return show(json, [], () =>
      [
        t`Nothing matches.`,
        ...preview.untouched.map((path) => t`Only ${path} has it. Edit that yourself.`),
      ].join(' '),
    );
  }
  if (isPreview) return showAs(t`This would go:`);

  const needsYes = !('id' in target) && !yes;
  if (needsYes) {
    showAs(t`This would go:`);
    await confirm(input);
  }

  await askLife(input, 'forget', target);
  if (needsYes) print(t`\nErased.\n\n${describeLimits(preview)}`);
  else showAs(t`Forgotten:`, describeLimits(preview));
}
