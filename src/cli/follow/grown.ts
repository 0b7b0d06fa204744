// The sites that are followed through a grown sense, which `hh follow` and `hh unfollow` do not manage.
import { runningOfKind, senseOf } from '../../features/growth/queries.ts';
import { t } from '../../lib/translate.ts';
import type { Store } from '../../store/types.ts';

const describe = (name: string, url = '') =>
  t`It follows ${url} through the grown sense "${name}". "hh evolve --rollback ${name}" stops that.`;

export function describeGrownSenses(store: Store): string {
  const senses = runningOfKind(store, 'sense');
  return senses.map(({ name, version }) => describe(name, version.url)).join('\n');
}

/** Undefined if no grown sense has this page. */
export function describeSenseOf(store: Store, address = ''): string | undefined {
  const sense = senseOf(store, address);
  return sense && describe(sense.name, sense.version.url);
}
