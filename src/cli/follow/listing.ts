// Lays out the list of what a life follows.
import { type Listed, remarksOn } from '../../features/reading/following/queries.ts';
import type { Wanted } from '../../features/reading/following/state.ts';
import { MAX_FOLLOWED } from '../../features/reading/queries.ts';
import type { Locale } from '../../locales/types.ts';
import type { LifeView } from '../../store/types.ts';
import { localeOf } from '../locale.ts';
import { paragraphs, table } from '../print.ts';

export type Say = Locale['following']['command'];

export async function wordsFor(view: LifeView): Promise<Say> {
  return (await localeOf(view)).following.command;
}

export const nameOf = ({ title, target }: Wanted) => [title, target].filter(Boolean).join('  ');

function rowOf(one: Listed, say: Say): string[] {
  const remarks = remarksOn(one, say);
  const text = nameOf(one) + (remarks.length > 0 ? `  (${remarks.join(', ')})` : '');
  return [one.id, say.kinds[one.kind], text];
}

/** The failing ones come last, where a long list ends on the screen. */
export function renderListing(all: readonly Listed[], say: Say, grownSenses = ''): string {
  if (all.length === 0) return grownSenses || say.none;

  const feeds = all.filter(({ kind }) => kind === 'feed');
  const failing = feeds.filter(({ health }) => health === 'failing');
  const rankOf = (one: Listed) => (one.health === 'failing' ? 2 : Number(one.kind !== 'feed'));
  const rows = all.toSorted((a, b) => rankOf(a) - rankOf(b)).map((one) => rowOf(one, say));
  const total = say.total(feeds.length, MAX_FOLLOWED.feed, failing.length);

  return paragraphs(table(rows), feeds.length > 0 && total, grownSenses);
}
