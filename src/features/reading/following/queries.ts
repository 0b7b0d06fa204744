// Lists what a life follows, with the health of each feed.
import { existsSync } from 'node:fs';
import { PUBLIC } from '../../../lib/audience.ts';
import { minuteOf } from '../../../lib/format.ts';
import { asList, asText, valueAt } from '../../../lib/validate.ts';
import type { Locale } from '../../../locales/types.ts';
import type { LifeView } from '../../../store/types.ts';
import { allFollowed, allPursuits, feedRecordOf } from '../queries.ts';
import type { Wanted } from './state.ts';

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

/** The feeds of the `rss` example, unless they are switched off. */
function configuredFeeds({ config }: LifeView): Listed[] {
  if (config.disables('plugin', 'rss') || config.disables('sense', 'rss')) return [];

  const feeds = asList(valueAt(config.plugins.rss, 'feeds')).map((address, index): Listed => {
    const id = `rss-${index + 1}`;
    return { id, kind: 'feed', target: asText(address), audience: PUBLIC, inConfig: true };
  });
  return feeds.filter(({ id }) => !config.disables('sense', id));
}

function healthOf(cause?: string, answeredAt?: string): Listed['health'] {
  if (cause) return 'failing';
  return answeredAt ? 'ok' : 'unchecked';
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
    const health = healthOf(cause, answeredAt);
    return { ...one, title: one.title ?? title, health, answeredAt, failingSince, cause };
  }

  return [...allFollowed(view.store), ...configuredFeeds(view)].map(withHealth);
}

/** Its health, and whatever else is to be said of it. */
export function remarksOn(one: Listed, say: Locale['following']['command']): string[] {
  const { kind, pursuit, health, answeredAt = '', failingSince = '', cause = '' } = one;
  const feedHealth = {
    ok: say.answered(minuteOf(answeredAt)),
    failing: say.failing(minuteOf(failingSince), cause),
    unchecked: say.unchecked,
  };
  return [
    one.inConfig && say.inConfig,
    one.audience !== PUBLIC && say.private,
    kind === 'feed' && health && feedHealth[health],
    pursuit && say.pursued(pursuit.rounds, pursuit.findings),
    pursuit?.endedAt && say.ended(pursuit.endedAt.slice(0, 10)),
    kind === 'folder' && health === 'failing' && say.missing,
  ].flatMap((remark) => remark || []);
}
