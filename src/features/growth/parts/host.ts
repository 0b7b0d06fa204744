// The plugin that stands for the grown senses and readers. It is loaded once there is one. It fetches
// their pages, and has their functions run in the sandbox.
import type { Context, Undo } from '../../../kernel.ts';
import { codeOf, Fault, messageOf } from '../../../lib/fault.ts';
import { t } from '../../../lib/translate.ts';
import type { Download } from '../../reading/web/readers.ts';
import { runningOfKind } from '../queries.ts';
import { MAX_FAILURES, PART_FILE, type Version } from '../state.ts';
import { runningFiles } from '../versions.ts';
import { articleFrom, fetchPage, leadsFrom, mediaTypeOf, withText } from './pages.ts';

export const name = 'grown-parts';
export const inject = ['store', 'trace', 'requests', 'sandbox', 'world'];

export function apply(ctx: Context) {
  const { store, world } = ctx;
  const defined = new Map<string, Undo>();
  const failures = new Map<string, number>();
  const codeOfPart = (part: string) => runningFiles(store, part)[PART_FILE] ?? '';

  /** Records the use for the review. A function that keeps failing is rolled back. */
  async function counted<T>(part: string, work: () => Promise<T>, detailsOf = (_: T) => ({})) {
    try {
      const result = await work();
      failures.delete(part);
      if (store.isWriter()) ctx.trace.write('grown', { name: part, ...detailsOf(result) });
      return result;
    } catch (error) {
      if (codeOf(error) === 'gate') failures.set(part, (failures.get(part) ?? 0) + 1);
      if (failures.get(part) === MAX_FAILURES) {
        failures.delete(part);
        ctx.requests.post('roll-back', { name: part, why: messageOf(error) });
      }
      throw error;
    }
  }

  function defineSense(part: string, { url = '' }: Version) {
    async function leads() {
      const found = await leadsFrom(ctx, codeOfPart(part), await fetchPage(world.fetch, url));
      if (found.length === 0) throw new Fault('gate', t`it finds nothing on ${url} any more`);
      return found;
    }

    return world.senses.define({
      name: part,
      label: new URL(url).host,
      pull: () => counted(part, leads, (found) => ({ urls: found.map((lead) => lead.url) })),
    });
  }

  /** A page in which it finds no text goes to the reader that would have had it. */
  function defineReader(part: string, { url = '', mediaType }: Version) {
    async function read(download: Download) {
      const article = await counted(part, () =>
        articleFrom(ctx, codeOfPart(part), withText(download)),
      );
      const usual = world.readers
        .all()
        .findLast((other) => world.readers.ownerOf(other.name) !== name && other.accepts(download));
      return article.text.trim() || !usual ? article : usual.read(download);
    }

    const accepts = (download: Download) =>
      URL.canParse(download.url) &&
      new URL(download.url).host === new URL(url).host &&
      mediaTypeOf(download.contentType) === mediaType;

    return world.readers.define({ name: part, accepts, read });
  }

  function sync() {
    const wanted = new Map<string, () => Undo>();
    for (const [kind, define] of [
      ['sense', defineSense],
      ['reader', defineReader],
    ] as const) {
      for (const { name: part, version } of runningOfKind(store, kind)) {
        wanted.set(`${part} ${version.number}`, () => define(part, version));
      }
    }

    for (const [key, undo] of defined) if (!wanted.has(key) && defined.delete(key)) void undo();
    for (const [key, define] of wanted) if (!defined.has(key)) defined.set(key, define());
  }

  sync();
  ctx.on('growth/changed', sync);
}
