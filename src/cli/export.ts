// `hh export DIR`: the notes, beliefs, questions, diary and sources as a linked Markdown vault.
import { allFollowed } from '../features/reading/queries.ts';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import type { Input } from './commands.ts';
import { readMind } from './export/mind.ts';
import { VAULT } from './export/names.ts';
import { pagesOf } from './export/pages.ts';
import { localeOf } from './locale.ts';
import { openFiles } from './open.ts';
import { showReport } from './output/report.ts';
import { sync } from './output/sync.ts';
import { isWithin, realPathOf, suggestionFor, targetOf } from './output/target.ts';
import { warn } from './print.ts';

/** The manifest at the top of an export keeps the agent from reading anything below it. */
function refuseFollowed(input: Input, folder: string) {
  const { store } = openFiles({ ...input, flags: {} });

  if (allFollowed(store, 'folder').some(({ target }) => isWithin(realPathOf(target), folder))) {
    throw new Fault(
      'usage',
      t`${folder} is or holds a followed folder, which would no longer be read. ${suggestionFor(folder)}`,
    );
  }
}

export async function run(input: Input) {
  const view = openFiles(input, warn);
  const folder = targetOf(input, VAULT);
  refuseFollowed(input, folder);
  const locale = await localeOf(view);

  const pages = pagesOf(readMind(view.store, warn), view.persona.name, locale);
  const report = sync(folder, VAULT, pages, view.time.simulated);
  showReport(input, { folder, ...report }, locale.notes.vault);
}
