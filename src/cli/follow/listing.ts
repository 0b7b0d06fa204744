// What a life follows, with the health of each feed.
import { existsSync } from 'node:fs';
import type { Wanted } from '../../features/reading/following/state.ts';
import {
  allFollowed,
  allPursuits,
  feedRecordOf,
  MAX_FOLLOWED,
} from '../../features/reading/queries.ts';
import { PUBLIC } from '../../lib/audience.ts';
import { asList, asText, valueAt } from '../../lib/validate.ts';
import type { Locale } from '../../locales/types.ts';
import type { LifeView } from '../../store/types.ts';
import { localeOf } from '../locale.ts';
import { minuteOf, table } from '../print.ts';

export type Say = Locale['following']['command'];

export interface Listed extends Wanted {
  /** A feed of the config has the name of its sense here. */
  id: string;
  audience: string;
  inConfig?: true;
  health?: 'ok' | 'failing' | 'unchecked';
  answeredAt?: string;
  failingSince?: string;
  cause?: string;
  /** For a topic whose pursuit has begun. */
  pursuit?: { rounds: number; findings: number; endedAt?: string };
}

export async function wordsFor(view: LifeView): Promise<Say> {
  return (await localeOf(view)).following.command;
}

export const nameOf = ({ title, target }: Wanted) => [title, target].filter(Boolean).join('  ');

/** The feeds of the `rss` example, unless they are switched off. */
function configuredFeeds({ config }: LifeView): Listed[] {
  if (config.disables('plugin', 'rss') || config.disables('sense', 'rss')) return [];

  const feeds = asList(valueAt(config.plugins.rss, 'feeds')).map((address, index): Listed => {
    const id = `rss-${index + 1}`;
    return { id, kind: 'feed', target: asText(address), audience: PUBLIC, inConfig: true };
  });
  return feeds.filter(({ id }) => !config.disables('sense', id));
}

export function listFollowed(view: LifeView): Listed[] {
  function pursuitOf({ id }: Listed): Listed['pursuit'] {
    const found = allPursuits(view.store).find(({ cause }) => cause === id);
    return (
      found && { rounds: found.rounds, findings: found.findings.length, endedAt: found.endedAt }
    );
  }

  function withHealth(one: Listed): Listed {
    if (one.kind === 'topic') return { ...one, pursuit: pursuitOf(one) };
    if (one.kind === 'folder') return { ...one, health: existsSync(one.target) ? 'ok' : 'failing' };

    const { title, answeredAt, failingSince, cause } = feedRecordOf(view.store, one.target) ?? {};
    const health = cause ? 'failing' : answeredAt ? 'ok' : 'unchecked';
    return { ...one, title: one.title ?? title, health, answeredAt, failingSince, cause };
  }

  return [...allFollowed(view.store), ...configuredFeeds(view)].map(withHealth);
}

function rowOf(one: Listed, say: Say): string[] {
  const { kind, pursuit, health, answeredAt = '', failingSince = '', cause = '' } = one;
  const feedHealth = {
    ok: say.answered(minuteOf(answeredAt)),
    failing: say.failing(minuteOf(failingSince), cause),
    unchecked: say.unchecked,
  };
  const remarks = [
    one.inConfig && say.inConfig,
    one.audience !== PUBLIC && say.private,
    kind === 'feed' && health && feedHealth[health],
    pursuit && say.pursued(pursuit.rounds, pursuit.findings),
    pursuit?.endedAt && say.ended(pursuit.endedAt.slice(0, 10)),
    kind === 'folder' && health === 'failing' && say.missing,
  ].filter(Boolean);

  const text = nameOf(one) + (remarks.length > 0 ? `  (${remarks.join(', ')})` : '');
  return [one.id, say.kinds[kind], text];
}

/** The failing ones come last, where a long list ends on the screen. */
export function renderListing(all: readonly Listed[], say: Say): string {
  if (all.length === 0) return say.none;

  const feeds = all.filter(({ kind }) => kind === 'feed');
  const failing = feeds.filter(({ health }) => health === 'failing');
  const rankOf = (one: Listed) => (one.health === 'failing' ? 2 : Number(one.kind !== 'feed'));
  const rows = all.toSorted((a, b) => rankOf(a) - rankOf(b)).map((one) => rowOf(one, say));
  const total = say.total(feeds.length, MAX_FOLLOWED.feed, failing.length);

  return feeds.length > 0 ? `${table(rows)}\n\n${total}` : table(rows);
}
