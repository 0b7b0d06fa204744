// `hh publish DIR`: the life's public journal as a static site with a feed.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseHttpUrl } from '../lib/address.ts';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import type { Input } from './commands.ts';
import { VAULT } from './export/names.ts';
import { localeOf } from './locale.ts';
import { openFiles } from './open.ts';
import { manifestOf } from './output/manifest.ts';
import { showReport } from './output/report.ts';
import { sync } from './output/sync.ts';
import { targetOf } from './output/target.ts';
import { warn } from './print.ts';
import { filesOf } from './publish/files.ts';
import { SITE } from './publish/names.ts';
import { readJournal } from './publish/records.ts';
import { createSite } from './publish/site.ts';

const EXAMPLE_URL = 'https://example.org/journal/';

/** The address of the site's folder, with a final slash. Empty if none was given. */
function baseOf({ flags }: Input): string {
  if (flags.url === undefined) return '';

  const url = parseHttpUrl(`${flags.url}`);
  if (!url || url.username || url.password || url.search || url.hash) {
    throw new Fault(
      'usage',
      t`--url must be an http or https address with no login, "?" or "#", such as ${EXAMPLE_URL}.`,
    );
  }
  return url.origin + url.pathname.replace(/\/(?:index\.html)?$|$/, '/');
}

export async function run(input: Input) {
  const view = openFiles(input, warn);
  const base = baseOf(input);
  const folder = targetOf(input, SITE);
  if (existsSync(join(folder, manifestOf(VAULT)))) {
    throw new Fault('usage', t`${folder} holds an export, which is private. Name another folder.`);
  }

  const locale = await localeOf(view);
  const files = filesOf(readJournal(view.store), createSite(view, locale), base);
  const report = sync(folder, SITE, files, view.time.simulated);
  showReport(input, { folder, ...report }, { ...locale.notes.vault, ...locale.site.report });
}
